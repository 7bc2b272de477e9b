#!/usr/bin/env bash
# Plays with the X server's own pointer and keyboard. The script channel only asks for the state.
set -euo pipefail
export SDL_AUDIODRIVER=dummy
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
printf '%s\n' '#######' '#     #' '#@ $ .#' '#     #' '#######' >"$work/level.xsb"

# As on a Steam Deck, SDL offers an on-screen keyboard, and sends text only when that is asked for.
# It calls the keyboard up through xdg-open, which here does nothing.
mkdir "$work/bin"
ln -s /bin/true "$work/bin/xdg-open"
export SteamDeck=1 PATH="$work/bin:$PATH"

coproc NUDGE { SDL_VIDEODRIVER=x11 "$1" "$work/level.xsb" --data-dir "$work/data" --script -; }

expect() {
  for _ in {1..200}; do
    printf 'wait\nstate\n' >&"${NUDGE[1]}"
    read -r state <&"${NUDGE[0]}"
    [[ $state == *"$1"* ]] && return
    sleep 0.05
  done
  echo "expected $1 in $state"
  exit 1
}

expect '"moves":0'
cell=$(sed 's/.*"zoom":\([0-9]*\).*/\1/' <<<"$state")
window=$(xdotool search --sync --onlyvisible --name Nudge)
xdotool windowfocus --sync "$window"

# The crate is in the middle of the board, between the tools of the 1280x720 window.
xdotool mousemove --window "$window" 650 372 click 1
expect '"selected":"3,2"'
xdotool mousemove --window "$window" $((650 + 2 * cell)) 372 click 1
expect '"solution":"rRR","moves":3,"pushes":2,"solved":true'
xdotool mousemove --window "$window" 1242 163 click 1
expect '"moves":0'
xdotool key Up Right
expect '"solution":"ur"'

# Xvfb keeps the screen in a file. Without a window manager, unmapping is what minimising comes to.
expect_screen() {
  for _ in {1..200}; do
    [[ $(cksum <Xvfb_screen0) == "$2" ]] && found=same || found=different
    [[ $found == "$1" ]] && return
    sleep 0.05
  done
  echo "expected the screen to be $1"
  exit 1
}

xdotool mousemove 640 790
before=
until [[ $before == "$(cksum <Xvfb_screen0)" ]]; do
  before=$(cksum <Xvfb_screen0)
  sleep 1
done
xdotool windowunmap --sync "$window"
expect_screen different "$before"
printf 'key z\n' >&"${NUDGE[1]}"
expect '"solution":"u"'
printf 'key y\n' >&"${NUDGE[1]}"
expect '"solution":"ur"'
xdotool windowmap --sync "$window"
expect_screen same "$before"

printf '%s\n' 'Collection: Typed' '' '@$.' >"$work/b.sok"
xdotool windowfocus --sync "$window" key ctrl+o type b.sok
xdotool key Return
expect '"collection":"Typed"'

# Key 52 is Z on an American keyboard, and я on a Russian one.
xdotool key Right
expect '"solution":"R"'
setxkbmap ru
xdotool key 52
expect '"moves":0'

paste() { printf 'command paste\n' >&"${NUDGE[1]}"; }
paste
expect 'holds no text'
printf 'key Escape\nclipboard R\n' >&"${NUDGE[1]}"
paste
expect '"solution":"R"'

# xclip sends a text of this length in parts.
{ printf '%3000000s\n' ''; printf '%s\n' '#@ $.#' 'Title: In parts'; } >"$work/long.txt"
xclip -quiet -selection clipboard "$work/long.txt" >/dev/null 2>&1 &
owner=$!
trap 'kill -KILL $owner; rm -rf "$work"' EXIT
until xclip -out -selection clipboard | cmp -s - "$work/long.txt"; do sleep 0.05; done
paste
expect '"title":"In parts"'

kill -STOP $owner
paste
expect 'does not answer'
