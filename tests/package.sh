#!/usr/bin/env bash
# Builds the .deb, has Debian's tools check it, unpacks it somewhere else, and wins the first lesson with it.
set -euo pipefail
export SDL_AUDIODRIVER=dummy
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cpack --config "$1/CPackConfig.cmake" -B . >/dev/null
depends=$(dpkg-deb --field nudge_*.deb Depends)
for package in libsdl2-2.0-0 libsdl2-image libsqlite3 libpugixml; do
  grep -q "$package" <<<"$depends" || { echo "the package does not depend on $package"; exit 1; }
done
dpkg-deb --field nudge_*.deb Recommends | grep cavepacker-data
lintian --allow-root --fail-on error nudge_*.deb

dpkg-deb --extract nudge_*.deb root
for file in applications/nudge.desktop mime/packages/nudge.xml man/man6/nudge.6.gz \
  icons/hicolor/scalable/apps/nudge.svg doc/nudge/copyright; do
  [[ -s root/usr/share/$file ]] || { echo "the package lacks $file"; exit 1; }
done
appstreamcli validate-tree --no-net root
sed -n 's|.*<image>.*/\(manual/.*\)</image>|root/usr/share/doc/nudge/\1|p' root/usr/share/metainfo/* | xargs ls
grep "<release version=\"$(dpkg-deb --field nudge_*.deb Version)\"" root/usr/share/metainfo/*

printf '%s\n' 'drag 4,2 6,2' wait state |
  SDL_VIDEODRIVER=dummy root/usr/bin/nudge --data-dir data --script - | grep '"solved":true'
