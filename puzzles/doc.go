// Package puzzles holds the packs that ship with fivefive. Each is a folder of proved
// puzzles beside puzzles.go, which embeds them.
//
// The files are the source: no command makes the same packs again. docs/generating.md says
// how they were made, and how to grade them afresh.
package puzzles
