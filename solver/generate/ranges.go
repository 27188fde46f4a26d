package generate

import (
	"fmt"
	"strconv"
	"strings"
)

// Range is the whole numbers from Min to Max.
type Range struct{ Min, Max int }

// ParseRange reads "3" or "2-4".
func ParseRange(text string) (Range, error) {
	first, last, found := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	if !found {
		last = first
	}
	low, high, ok := parsePair(first, last)
	if !ok {
		return Range{}, fmt.Errorf("%q is not a number or a range: write one such as 3 or 2-4", text)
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
func (r Range) width() int     { return r.Max - r.Min + 1 }

// Shard is one of several independent streams of puzzles, counted from 1.
type Shard struct{ Index, Of int }

// Whole is the stream of a run that is not shared out.
var Whole = Shard{1, 1}

// ParseShard reads "2/8".
func ParseShard(text string) (Shard, error) {
	first, last, _ := strings.Cut(text, "/")
	index, of, ok := parsePair(first, last)
	if !ok {
		return Shard{}, fmt.Errorf("%q is not a shard: write I/K, such as 2/8 for the second of eight", text)
	}
	return Shard{index, of}, nil
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Of) }

func parsePair(first, last string) (a, b int, ok bool) {
	a, errA := strconv.Atoi(strings.TrimSpace(first))
	b, errB := strconv.Atoi(strings.TrimSpace(last))
	return a, b, errA == nil && errB == nil
}
