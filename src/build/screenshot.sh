#!/bin/sh
# Plays the start of a real game in tmux, in two themes. The stones go in docs/stones.svg, and the
# ASCII screen in the README's first block.
set -eu
cd "$(dirname "$0")/../.."
bin/gomoku --version >/dev/null
scratch=$(mktemp -d)
term() { tmux -u -S "$scratch/tmux" "$@"; }
trap 'term kill-server; rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM

await() {
  tries=600
  until term capture-pane -p | grep -q "$1"; do
    [ $((tries -= 1)) -gt 0 ] || { echo "The screen never showed: $1" >&2; exit 1; }
    sleep 0.1
  done
}

# Takes the theme, the columns and the rows.
play() {
  term new-session -d -x "$2" -y "$3" \
    "GOMOKU_HOME='$scratch/$1' LC_ALL=C.UTF-8 COLORTERM=truecolor bin/gomoku --seed 1 --theme $1"
  await 'Your move'
  term send-keys '!'
  number=0
  for point in H8 F10 H10 G10 H6 E9 H7 I10; do
    term send-keys ":$point" Enter
    await ">$((number += 2)) "
  done
}

play classic 80 24
term capture-pane -p >"$scratch/screen"
play stones 144 52
term capture-pane -p -e -N | bin/gomoku-tools screenshot >docs/stones.svg

awk -v screen="$scratch/screen" '
  /^```/ && ++fences == 1 { print; while ((getline line <screen) > 0) print line }
  fences != 1 { print }
' README.md >"$scratch/README.md"
cp "$scratch/README.md" README.md
