# shellcheck shell=bash
# Builds in .build/ for the scripts. The script that reads this has set $root to the checkout.

# shellcheck source=scripts/lib/packages.sh
source "${root:?}/scripts/lib/packages.sh"
build=$root/.build
stamp=$build/built-from # Holds $root. No source is newer while the judge is up to date.

built_here() { [[ -f $stamp && $(<"$stamp") == "$root" ]]; }

judge_is_fresh() {
  built_here && [[ -x $build/bin/wsjudge && -z $(find "$root"/{CMakeLists.txt,judge,scripts/cmake} \
    "$root"/solution/{solver,cases} -newer "$stamp" -print -quit) ]]
}

cores() { getconf _NPROCESSORS_ONLN; }

# One script builds at a time. The lock is a link whose text is the holder's process number.
take_lock() {
  local holder
  until ln -s "$$" "$build/builder" 2>/dev/null; do
    if holder=$(readlink "$build/builder"); then
      if kill -0 "$holder" 2>/dev/null; then sleep 0.2; else rm -f "$build/builder"; fi
    else # It has just been let go, or else no link can be made here.
      ln -s "$$" "$build/builder" 2>/dev/null && break
      [[ -L $build/builder ]] || return 0
    fi
  done
  trap 'rm -f "$build/builder"' EXIT
}

# On a terminal, writes the text over the last such text. In a pipe, writes nothing.
show_step() {
  if [[ -t 2 && ${TERM:-} != dumb ]]; then printf '\r\033[K%s' "$1" >&2; fi
}

# Shows which part make is compiling.
show_progress() {
  local line step='^(\[ *[0-9]+%\]) Building .*/([^/]+)\.dir/'
  while IFS= read -r line; do
    if [[ $line =~ $step ]]; then show_step "${BASH_REMATCH[1]} compiling ${BASH_REMATCH[2]}"; fi
  done
  show_step ''
}

configure() {
  rm -f "$build/missing-packages"
  cmake -S "$root" -B "$build" -DCMAKE_UNITY_BUILD=ON -DWS_REQUIRE_BENCHMARK=OFF "$@" >"$build/log" 2>&1
}

fail_with_log() {
  grep -Ev '^(\[ *[0-9]+%\]|-- |g?make)' "$build/log" | head -n 40 >&2 || true
  fail "The build failed; the whole log is in $build/log"
}

# build TARGET [CMAKE_OPTION...]: the judge and TARGET, after whatever they need.
build() (
  exec </dev/null >&2
  local target=$1 packages
  shift
  # CXX and CXXFLAGS are meant for the solution. The kit only takes them where c++ will not do.
  if c++ -std=c++20 -E -x c++ /dev/null &>/dev/null; then unset CXX CXXFLAGS; fi
  if [[ -n ${CXX:-} ]] || has c++ || has clang++; then
    need_programs cmake make
  else
    need_programs c++:g++ cmake make
  fi

  mkdir -p "$build" 2>/dev/null || true
  [[ -w $build ]] || fail "Cannot write in $build: work in a checkout of your own."
  take_lock
  if [[ $target == wsjudge ]] && judge_is_fresh; then exit; fi # Another script has just built it.
  if [[ -f $build/CMakeCache.txt ]] &&
    ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build/CMakeCache.txt"; then
    find "$build" -mindepth 1 ! -name builder -delete # The checkout was moved or copied.
  fi

  built_here || say "Building the kit in $build. The first time takes a minute or two."
  printf '%s' "$root" >"$stamp.new"
  if ! configure "$@"; then
    [[ -f $build/missing-packages ]] || fail_with_log
    read -r -a packages <"$build/missing-packages"
    install_packages "${packages[@]}"
    configure "$@" || fail_with_log
  fi
  local targets=(wsjudge "$target")
  if [[ $target == all ]]; then targets=(all); fi
  cmake --build "$build" --parallel "$(cores)" --target "${targets[@]}" 2>&1 |
    tee "$build/log" | show_progress || fail_with_log
  mv "$stamp.new" "$stamp"
)
