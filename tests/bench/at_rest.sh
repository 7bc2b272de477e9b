#!/usr/bin/env bash
# Measures launching, idling and memory of the real program. Run it under an X server:
#   xvfb-run -a -s "-screen 0 1280x800x24" tests/bench/at_rest.sh build/release/nudge
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export SDL_VIDEODRIVER=x11

# `state` is answered once the first frame has been shown.
for _ in {1..11}; do
  start=$(date +%s%N)
  echo state | "$1" --data-dir "$work" --script - | { read -r && echo $((($(date +%s%N) - start) / 1000000)); }
done | sort -n | sed -n '6s/.*/launch to first frame: & ms (median of 11)/p'

"$1" --data-dir "$work" &
nudge=$!
trap 'kill $nudge; rm -rf "$work"' EXIT
window=$(xdotool search --sync --onlyvisible --name Nudge)
xdotool windowfocus --sync "$window"
for _ in {1..5}; do
  xdotool key --delay 300 h h shift+h sleep 2 key --delay 300 F3 F3 l Escape n
done

# Long enough for messages to fade and for the sound device to close.
sleep 10
ticks() { awk '{ print $14 + $15 }' "/proc/$nudge/stat"; }
before=$(ticks)
sleep 10
echo "idle: $((($(ticks) - before) * 1000 / $(getconf CLK_TCK))) ms of processor time in 10 s"
awk '/VmHWM/ { printf "memory at its peak: %d MB\n", $2 / 1024 }' "/proc/$nudge/status"
