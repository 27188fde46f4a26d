package generate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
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
func ParsePhase(text string) (Phase, error) {
	name, err := parseChoice(text, phaseNames)
	return Phase(max(slices.Index(phaseNames, name), 0)), err
}

func (p Phase) String() string { return phaseNames[p] }

// PhaseOf returns the phase that a position is in.
func PhaseOf(p puzzle.Position) Phase {
	if p.Placing() {
		return Placing
	}
	return Moving
}

// Goal is what a puzzle asks for.
type Goal uint8

// The goals.
const (
	Win Goal = iota
	Save
)

var goalNames = []string{Win: "win", Save: "save"}

func (g Goal) String() string { return goalNames[g] }

// flag returns the flag that gives the goal's N.
func (g Goal) flag() string { return "--" + g.String() + "-in" }

// in returns words such as "win in 3", for a message.
func (g Goal) in(depths any) error {
	return locale.Error("generate.kind."+g.String(), "depths", depths)
}

// Range is the whole numbers from Min to Max. In [Options], a Max of 0 stands for Min.
type Range struct{ Min, Max int }

// ParseRange reads "3" or "2-4". Neither number may be 0.
func ParseRange(text string) (Range, error) {
	first, last, found := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	if !found {
		last = first
	}
	low, high, ok := parsePair(first, last)
	if !ok {
		return Range{}, locale.Error("generate.bad.span", "word", strconv.Quote(text))
	}
	return Range{low, high}, nil
}

func (r Range) String() string {
	if r.Min == r.Max {
		return strconv.Itoa(r.Min)
	}
	return fmt.Sprintf("%d-%d", r.Min, r.Max)
}

// Within reports whether the range goes upwards, and lies from low to high.
func (r Range) Within(low, high int) bool { return low <= r.Min && r.Min <= r.Max && r.Max <= high }

func (r Range) has(n int) bool { return r.Min <= n && n <= r.Max }

func (r Range) or(fallback Range) Range { return cmp.Or(Range{r.Min, cmp.Or(r.Max, r.Min)}, fallback) }

// Shard is one of several independent streams of puzzles, counted from 1.
type Shard struct{ Index, Of int }

// whole is the stream of a run that is not shared out.
var whole = Shard{1, 1}

func parseShard(text string) (Shard, error) {
	first, last, _ := strings.Cut(text, "/")
	index, of, ok := parsePair(first, last)
	if !ok {
		return Shard{}, locale.Error("generate.bad.shard", "word", strconv.Quote(text))
	}
	return Shard{index, of}, nil
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Of) }

func parsePair(first, last string) (a, b int, ok bool) {
	a, errA := strconv.Atoi(strings.TrimSpace(first))
	b, errB := strconv.Atoi(strings.TrimSpace(last))
	return a, b, errA == nil && errB == nil && a > 0 && b > 0
}
