package generate

import (
	"fmt"
	"slices"

	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// obstacle says why no puzzle in n is to be sought, and what to relax. It returns two
// empty strings if one may meet the request.
func (r Request) obstacle(n int) (cause, advice string) {
	kind, flag := fmt.Sprintf("%v in %d", r.Goal, n), r.Goal.flag()
	bounds := analyze.Bounds
	if r.Goal == Save {
		bounds = analyze.SaveBounds
	}
	switch least, most := bounds(n); {
	case most < r.Difficulty.Min:
		return fmt.Sprintf("no %s has a difficulty over %d", kind, most), "a higher " + flag + " or a lower --difficulty"
	case least > r.Difficulty.Max:
		return fmt.Sprintf("no %s has a difficulty under %d", kind, least), "a lower " + flag + " or a higher --difficulty"
	}
	for _, name := range r.Themes {
		switch info, _ := analyze.Of(name); {
		case n < info.LeastN:
			return fmt.Sprintf("no %s has the theme %s", kind, name), "a higher " + flag + " or another --theme"
		case r.Goal == Save:
		case n == 1 && r.Phase == Placing && info.Moving:
			return "no win in 1 by laying a tile has the theme " + name, "a higher --win-in or --phase moving"
		case n == 2 && r.N.Max > 2 && r.Games == nil && (name == analyze.QuietKey || name == analyze.Zugzwang):
			// The defender would have to open the line by moving. Asked for alone, it is still sought.
			return "a win in 2 hardly ever has the theme " + name, "a higher --win-in"
		}
	}
	return "", ""
}

// possible returns each N of the range that has no obstacle.
func (r Request) possible() []int {
	var depths []int
	for n := r.N.Min; n <= r.N.Max; n++ {
		if cause, _ := r.obstacle(n); cause == "" {
			depths = append(depths, n)
		}
	}
	return depths
}

// PassedOver says why, for each N of the range whose share goes to the others.
func (r Request) PassedOver() []string {
	if len(r.possible()) == 0 {
		return nil
	}
	var causes []string
	for n := r.N.Min; n <= r.N.Max; n++ {
		if cause, _ := r.obstacle(n); cause != "" {
			causes = append(causes, cause)
		}
	}
	return causes
}

// dryAfter is how many sound puzzles in a row an N must have had refused to be dry.
const dryAfter = 48

// sharing returns the depths that share what is left of the count: those that have not
// run dry or, if all have, those on which patience is not yet spent.
func (s *selection) sharing() []int {
	open := slices.DeleteFunc(s.possible(), func(n int) bool { return s.checkpoint.Idle[n] >= s.patience(n) })
	if flowing := slices.DeleteFunc(slices.Clone(open), func(n int) bool { return s.checkpoint.Misses[n] >= dryAfter }); len(flowing) > 0 {
		return flowing
	}
	return open
}

// sought returns each N of which more puzzles are wanted. What is left of the count
// goes to the depths that hold the fewest, and among equals to the shortest.
func (s *selection) sought() []int {
	sharing := s.sharing()
	return slices.DeleteFunc(slices.Clone(sharing), func(n int) bool {
		owed := 0 // to the others, before n has one more
		for _, other := range sharing {
			if other < n {
				owed += max(s.held[n]+1-s.held[other], 0)
			} else {
				owed += max(s.held[n]-s.held[other], 0)
			}
		}
		return s.Count > 0 && owed >= s.Count-s.count
	})
}

// dry returns the depths whose share has gone to others.
func (s *selection) dry() []int {
	sharing := s.sharing()
	return slices.DeleteFunc(s.possible(), func(n int) bool { return len(sharing) == 0 || slices.Contains(sharing, n) })
}
