#!/usr/bin/env bash
# Under Wine: installs, plays a level in a real window, and uninstalls. Then plays from the zip.
set -euo pipefail
packages=$1 version=$2
export SDL_AUDIODRIVER=dummy
drive=${WINEPREFIX:?run this through under_wine.sh}/drive_c
installed=$drive/Игры/Nudge
progress=$drive/users/$(id -un)/AppData/Local/Nudge/progress.db
set -x

mkdir -p "$drive/Уровни"
printf '%s\r\n' '#######' '#@ $ .#' '#######' >"$drive/Уровни/один.sok"
win() { printf '%s\n' 'drag 3,1 5,1' wait state | wine "$1" 'C:\Уровни\один.sok' --script - | grep '"solved":true'; }
opener() { wine reg query 'HKCU\Software\Classes\.sok' /ve; }

wine "$packages/nudge-$version-setup.exe" /S '/D=C:\Игры\Nudge'
[[ -s $installed/licences/libsdl2.txt && -s $installed/licences/fonts-inter.txt ]]
wine "$installed/nudge.com" --version | grep "$version"
opener | grep Nudge.Levels
win "$installed/nudge.exe"

# With _?= the uninstaller does not run from a copy of itself, and so can be waited for.
saved=$(cksum <"$progress")
echo mine >"$installed/docs/notes.txt"
cp "$installed/uninstall.exe" "$drive"
wine "$drive/uninstall.exe" /S '_?=C:\Игры\Nudge'
[[ $(find "$installed" -type f) == "$installed/docs/notes.txt" ]]
[[ $(cksum <"$progress") == "$saved" && $(opener) != *Nudge* ]]

unzip -q "$packages/nudge-$version-windows-x86_64.zip" -d "$drive"
unzipped=$drive/nudge-$version-windows-x86_64
mkdir "$unzipped/data"
win "$unzipped/nudge.exe"
[[ -s $unzipped/data/progress.db && $(cksum <"$progress") == "$saved" ]]
