#!/bin/sh
# Plays the start of a real game in tmux, and puts that screen in the README's first block.
set -eu
cd "$(dirname "$0")/../.."
bin/gomoku --version >/dev/null
scratch=$(mktemp -d)
term() { tmux -S "$scratch/tmux" "$@"; }
trap 'term kill-server; rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM

await() {
  tries=600
  until term capture-pane -p | grep -q "$1"; do
    [ $((tries -= 1)) -gt 0 ] || { echo "The screen never showed: $1" >&2; exit 1; }
    sleep 0.1
  done
}

GOMOKU_HOME=$scratch term new-session -d -x 80 -y 24 'bin/gomoku --level 3 --seed 1'
await 'Your move'
term send-keys '!'
number=0
for point in H8 I9 G9; do
  if term capture-pane -p | grep -q " o $point"; then continue; fi
  term send-keys ':' "$point" Enter
  await "$((number += 2)) o "
done
term capture-pane -p >"$scratch/screen"

awk -v screen="$scratch/screen" '
  /^```/ && ++fences == 1 { print; while ((getline line <screen) > 0) print line }
  fences != 1 { print }
' README.md >"$scratch/README.md"
cp "$scratch/README.md" README.md
