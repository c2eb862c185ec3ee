# shellcheck shell=bash
# Installs what is missing. Nothing here reads standard input or writes to standard output.

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "$*"
  exit 2
}

has() { command -v "$1" >/dev/null; }

# Fails unless the user, at a terminal, says to run the command just shown.
ask() {
  local reply=
  if [[ -t 2 ]]; then read -r -p "Run it now? [y/N] " reply </dev/tty || true; fi
  [[ $reply == [yY]* ]] || fail "Nothing was installed. Run that command, then try again."
}

# Homebrew's name for a Debian package; nothing for what Apple's command line tools bring.
homebrew_name() {
  case $1 in
    libcli11-dev) echo cli11 ;;
    libfmt-dev) echo fmt ;;
    nlohmann-json3-dev) echo nlohmann-json ;;
    libgtest-dev) echo googletest ;;
    libbenchmark-dev) echo google-benchmark ;;
    libgmock-dev | libxml2-dev | g++ | clang | libclang-rt* | make | gdb) ;;
    *) echo "$1" ;;
  esac
}

install_with_homebrew() {
  local package formulas=
  for package in "$@"; do
    package=$(homebrew_name "$package")
    formulas+=${package:+ $package}
  done
  [[ -n $formulas ]] || fail "Apple's command line tools are missing: xcode-select --install"
  say "Some packages are missing. With Homebrew, this installs them:"
  say "  brew install$formulas"
  has brew || fail "Debian's names for them are: $*"
  ask
  # shellcheck disable=SC2086 # A word for each formula.
  brew install $formulas </dev/null >&2 || fail "The packages could not be installed."
}

# At once as root, otherwise after asking.
install_with_apt() {
  local sudo=
  ((EUID == 0)) || sudo=sudo
  say "Some packages are missing. This installs them:"
  say "  ${sudo:+sudo }apt-get update && ${sudo:+sudo }apt-get install -y $*"
  if [[ -n $sudo ]]; then
    has sudo || fail "Nothing was installed. Run that command, then try again."
    ask
  fi
  # One broken package source makes the update fail, though the others may do.
  $sudo apt-get update -qq </dev/null >&2 || true
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" </dev/null >&2 ||
    fail "The packages could not be installed."
}

# other_linux_name MANAGER PACKAGE: what dnf or pacman calls a Debian package.
other_linux_name() {
  case $1:$2 in
    dnf:g++) echo gcc-c++ libasan libubsan ;;
    dnf:nlohmann-json3-dev) echo json-devel ;;
    dnf:libbenchmark-dev) echo google-benchmark-devel ;;
    dnf:libxml2-dev) echo libxml2-devel ;;
    pacman:g++) echo gcc ;;
    pacman:nlohmann-json3-dev) echo nlohmann-json ;;
    pacman:libgmock-dev) echo gtest ;;
    pacman:libxml2-dev) echo libxml2 ;;
    *:libclang-rt*) echo compiler-rt ;;
    *:lib*-dev)
      local library=${2#lib}
      if [[ $1 == dnf ]]; then echo "${library%-dev}-devel"; else echo "${library%-dev}"; fi
      ;;
    *) echo "$2" ;;
  esac
}

# advise_on_packages "MANAGER OPTION..." PACKAGE...
advise_on_packages() {
  local command=$1 package names=
  for package in "${@:2}"; do names+=" $(other_linux_name "${command%% *}" "$package")"; done
  say "Some packages are missing. Install them, then try again:"
  fail "  sudo $command$names"
}

# install_packages PACKAGE...: by Debian's names.
install_packages() {
  if has apt-get; then
    install_with_apt "$@"
  elif [[ $OSTYPE == darwin* ]]; then
    install_with_homebrew "$@"
  elif has dnf; then
    advise_on_packages "dnf install" "$@"
  elif has pacman; then
    advise_on_packages "pacman -S --needed" "$@"
  else
    fail "Some packages are missing. Install them, then try again. Debian's names for them are: $*"
  fi
}

# need_programs PROGRAM[:PACKAGE]...
need_programs() {
  local entry missing=()
  for entry in "$@"; do has "${entry%%:*}" || missing+=("${entry#*:}"); done
  ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}

# need_clang clang[-VERSION]: with its sanitizers, which newer releases package apart.
need_clang() {
  local suffix=${1#clang}
  need_programs "clang++$suffix:$1"
  "clang++$suffix" -fsanitize=address,undefined -x c++ - -o /dev/null <<<'int main() {}' \
    2>/dev/null || install_packages "libclang-rt$suffix-dev"
}
