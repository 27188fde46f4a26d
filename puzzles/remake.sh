#!/bin/sh
# Makes the shipped packs afresh, or only those named: sh puzzles/remake.sh [PACK…]
# Run it from the top of the repository after a change to generating or grading.
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
go build -o "$scratch/fivefive" ./cmd/fivefive
wanted=" $* "

pack() {
	name=$1 title=$2
	shift 2
	case $wanted in "  " | *" $name "*) ;; *) return ;; esac
	"$scratch/fivefive" generate --out "$scratch/$name" --title "$title" --seed 55 --jobs "${JOBS:-2}" "$@" >/dev/null
	rm -rf "puzzles/$name"
	mv "$scratch/$name" puzzles/
	echo "$name"
}

pack starter "First steps" --variant simple --phase placing --win-in 2-3 --count 20 \
	--difficulty 1-3 --without-theme split,double-move,last-tile,quiet-key
pack simple-placing "Simple rule: laying tiles" --variant simple --phase placing --win-in 2-5 --count 100 \
	--exclude puzzles/starter
pack simple-moving "Simple rule: moving tiles" --variant simple --phase moving --win-in 2-3 --count 60
pack simple-deep "Simple rule: wins in six" --variant simple --phase placing --win-in 6 --count 3 \
	--exclude puzzles/simple-placing
pack advanced-placing "Advanced rule: laying tiles" --variant advanced --phase placing --win-in 2-3 --count 70
pack advanced-moving "Advanced rule: moving and turning tiles" --variant advanced --phase moving --win-in 2-3 --count 60
pack advanced-deep "Advanced rule: wins in four" --variant advanced --phase placing --win-in 4 --count 4 \
	--exclude puzzles/advanced-placing --exclude puzzles/advanced-moving
pack zugzwang "Advanced rule: losing by having to move" --variant advanced --phase moving --win-in 3 --count 6 \
	--theme zugzwang --exclude puzzles/advanced-placing --exclude puzzles/advanced-moving --exclude puzzles/advanced-deep
pack clearance "Simple rule: making room" --variant simple --phase moving --win-in 2 --count 6 \
	--theme clearance --exclude puzzles/simple-moving
