package grading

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

// Max is the greatest grade; the least is 1.
const Max = difficulty.Max

// Bounds returns two grades that every puzzle of depth n lies between. Either may be out of reach.
func Bounds(n int) (least, most int) { return difficulty.Bounds(n) }
