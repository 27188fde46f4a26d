// Command fivefive solves, checks, generates and prints puzzles for the tile game
// Le 5/5. docs/commands.md is the manual.
package main

import "github.com/fivefive-puzzles/fivefive/internal/cli"

func main() { cli.Main() }
