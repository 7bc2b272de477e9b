#!/usr/bin/env bash
# Makes the named kinds of package, on Debian, and installs what that takes.
#   windows   build/windows/nudge.exe, a zip and an installer
#   deb       a package for Debian and its relatives
#   portable  an archive for any Linux
# The packages go into build/packages.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
source cmake/packages.sh
output=$PWD/build/packages

build_and_pack() {
  local preset=$1
  [[ -f build/$preset/build.ninja ]] || cmake --preset "$preset"
  cmake --build --preset "$preset" --parallel "$(nproc)"
  cpack --config "build/$preset/CPackConfig.cmake" -B "$output"
  rm -r "$output/_CPack_Packages"
}

make_installer() {
  local files=$PWD/build/windows/installed removal=$PWD/build/windows/removal.nsh version
  version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' build/windows/CMakeCache.txt)
  rm -rf "$files"
  cmake --install build/windows --strip --prefix "$files" >/dev/null
  find "$files" -depth -type f -printf 'Delete "$INSTDIR/%P"\n' -o -printf 'RMDir "$INSTDIR/%P"\n' |
    tr / '\\' >"$removal"
  makensis -V2 -WX "-DVERSION=$version" "-DFILES=$files" "-DREMOVAL=$removal" \
    "-DICON=$PWD/assets/windows/nudge.ico" "-DOUTPUT=$output/nudge-$version-setup.exe" \
    cmake/windows/installer.nsi
}

ship_windows() {
  install_missing "${SOURCE_PACKAGES[@]}" "${WINDOWS_PACKAGES[@]}"
  cmake/libraries/build.sh windows
  build_and_pack windows
  make_installer
}

ship_deb() {
  install_missing "${PLAY_PACKAGES[@]}" "${DEB_PACKAGES[@]}"
  build_and_pack release
}

ship_portable() {
  install_missing "${SOURCE_PACKAGES[@]}" "${PORTABLE_PACKAGES[@]}"
  cmake/libraries/build.sh portable
  build_and_pack portable
}

(($#)) || set -- --help
for kind in "$@"; do
  declare -F "ship_$kind" >/dev/null || { echo "usage: cmake/ship.sh [windows] [deb] [portable]" >&2; exit 2; }
  "ship_$kind"
done
ls -1 "$output"/*
