# shellcheck shell=bash
# Installs what is missing. Nothing here reads standard input or writes to standard output.

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "$*"
  exit 2
}

has() { command -v "$1" >/dev/null; }

# install_packages PACKAGE...: at once as root, otherwise after asking.
install_packages() {
  has apt-get || fail "Install these with your package manager (the names are Debian's): $*"
  local sudo=() reply=
  ((EUID == 0)) || sudo=(sudo)
  say "Some packages are missing. This installs them:"
  say "  ${sudo[*]:+sudo }apt-get update && ${sudo[*]:+sudo }apt-get install -y $*"
  if ((EUID != 0)); then
    if has sudo && [[ -t 2 ]]; then read -r -p "Run it now? [y/N] " reply </dev/tty || true; fi
    [[ $reply == [yY]* ]] || fail "Nothing was installed. Run that command, then try again."
  fi
  # One broken package source makes the update fail, though the others may do.
  "${sudo[@]}" apt-get update -qq </dev/null >&2 || true
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" </dev/null >&2 ||
    fail "The packages could not be installed."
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
