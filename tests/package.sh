#!/usr/bin/env bash
# Builds the .deb, unpacks it somewhere else, and wins the first lesson with it.
set -euo pipefail
export SDL_AUDIODRIVER=dummy
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cpack --config "$1/CPackConfig.cmake" -B . >/dev/null
depends=$(dpkg-deb --field nudge_*.deb Depends)
for package in fonts-inter libsdl2-2.0-0 libsdl2-image libsqlite3 libpugixml; do
  grep -q "$package" <<<"$depends" || { echo "the package does not depend on $package"; exit 1; }
done

dpkg-deb --extract nudge_*.deb root
for file in applications/nudge.desktop mime/packages/nudge.xml man/man6/nudge.6.gz \
  icons/hicolor/scalable/apps/nudge.svg doc/nudge/copyright; do
  [[ -s root/usr/share/$file ]] || { echo "the package lacks $file"; exit 1; }
done

printf '%s\n' 'drag 4,2 6,2' wait state |
  SDL_VIDEODRIVER=dummy root/usr/bin/nudge --data-dir data --script - | grep '"solved":true'
