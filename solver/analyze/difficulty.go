package analyze

import (
	"github.com/fivefive-puzzles/fivefive/internal/difficulty"
	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
)

func (f *facts) score() int {
	counted := difficulty.Facts{WinIn: len(f.attack), Choices: f.choices, Tries: f.tries, Threes: f.threes, Defences: f.defences}
	for _, step := range f.buildUp() {
		if step.Quiet() || step.Double() {
			counted.Quiet++
		}
		counted.Split = counted.Split || ply.Split(step.After)
	}
	return counted.Score()
}
