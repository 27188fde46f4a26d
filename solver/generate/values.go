package generate

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Phase is the phase of a puzzle's starting position.
type Phase uint8

// The phases that can be asked for.
const (
	AnyPhase Phase = iota
	Placing
	Moving
)

var phaseNames = []string{AnyPhase: "any", Placing: "placing", Moving: "moving"}

// ParsePhase reads "any", "placing" or "moving", in any letter case.
func ParsePhase(word string) (Phase, error) { return text.OneOf(AnyPhase, Placing, Moving)(word) }

func (p Phase) String() string { return phaseNames[p] }

// PhaseOf returns the phase that a position is in.
func PhaseOf(p puzzle.Position) Phase {
	if p.Placing() {
		return Placing
	}
	return Moving
}

// Goal is what a puzzle asks for.
type Goal string

// The goals.
const (
	Win  Goal = "win"
	Save Goal = "save"
)

// flag returns the flag that gives the goal's N.
func (g Goal) flag() string { return "--" + string(g) + "-in" }

// in returns words such as "win in 3", for a message.
func (g Goal) in(depths any) error {
	return locale.Error("generate.kind."+string(g), "depths", depths)
}

// Range is the whole numbers from Min to Max. In [Options], a Max of 0 stands for Min.
type Range struct{ Min, Max int }

// ParseRange reads "3" or "2-4". Neither number may be 0.
func ParseRange(text string) (Range, error) {
	ends := strings.Split(strings.ReplaceAll(text, "–", "-"), "-")
	if low, high := positive(ends[0]), positive(ends[len(ends)-1]); low > 0 && high > 0 && len(ends) <= 2 {
		return Range{low, high}, nil
	}
	return Range{}, locale.Error("generate.bad.span", "word", strconv.Quote(text))
}

func (r Range) String() string {
	if r.Min == r.Max {
		return strconv.Itoa(r.Min)
	}
	return fmt.Sprintf("%d-%d", r.Min, r.Max)
}

// Within reports whether the range goes upwards, and lies from low to high.
func (r Range) Within(low, high int) bool { return low <= r.Min && r.Min <= r.Max && r.Max <= high }

// Has reports whether a number is in the range.
func (r Range) Has(n int) bool { return r.Min <= n && n <= r.Max }

func (r Range) or(fallback Range) Range { return cmp.Or(Range{r.Min, cmp.Or(r.Max, r.Min)}, fallback) }

// Shard is one of several independent streams of puzzles, counted from 1.
type Shard struct{ Index, Of int }

// whole is the stream of a run that is not shared out.
var whole = Shard{1, 1}

func parseShard(text string) (Shard, error) {
	if index, of, _ := strings.Cut(text, "/"); positive(index) > 0 && positive(of) > 0 {
		return Shard{positive(index), positive(of)}, nil
	}
	return Shard{}, locale.Error("generate.bad.shard", "word", strconv.Quote(text))
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Of) }

// positive returns the number above 0 that a word stands for, or else 0.
func positive(word string) int {
	n, _ := text.Number(1, math.MaxInt32)(word)
	return n
}

func parseKey(word string) (*puzzle.Move, error) {
	key, err := puzzle.ParseMove(word)
	return &key, err
}
