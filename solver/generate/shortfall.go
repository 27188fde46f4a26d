package generate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// ErrShort is the error that every [*Shortfall] wraps.
var ErrShort = errors.New("fewer puzzles were found than were asked for")

// Shortfall is the error of a run that gave up, or ran out of games.
type Shortfall struct {
	Found, Count int
	// Cause says what ran out, and Advice what to relax.
	Cause, Advice string
}

func (s *Shortfall) Error() string {
	found := fmt.Sprintf("found %d of %d puzzles", s.Found, s.Count)
	if s.Count == 0 {
		found = "found no puzzle"
	}
	return fmt.Sprintf("%s: %s; try %s", found, s.Cause, s.Advice)
}

func (s *Shortfall) Unwrap() error { return ErrShort }

// shortfall returns nil if the pack is complete.
func (s *selection) shortfall() error {
	if s.count >= max(s.Count, 1) {
		return nil
	}
	if len(s.possible()) == 0 {
		cause, advice := s.obstacle(s.N.Max)
		return &Shortfall{s.count, s.Count, cause, advice}
	}
	cause := "the games hold no more"
	if s.Games == nil {
		var depths []string
		for _, n := range s.possible() {
			depths = append(depths, fmt.Sprint(n))
		}
		cause = fmt.Sprintf("a long search gave no new %v in %s", s.Goal, strings.Join(depths, " or "))
	}
	return &Shortfall{s.count, s.Count, cause, strings.ReplaceAll(s.advice(), Win.flag(), s.Goal.flag())}
}

// advice names what turned most puzzles away, or else what makes them rare.
func (s *selection) advice() string {
	refused := s.checkpoint.Refused[:]
	if most := slices.Max(refused); most > 0 {
		relax, fault := s.remedy(reason(slices.Index(refused, most)))
		return fmt.Sprintf("%s (sound puzzles %s: %d)", relax, fault, most)
	}
	advice := "another --win-in"
	if s.Games == nil {
		advice = "a lower --win-in"
	}
	if s.Goal == Win && s.Unique > puzzle.LevelKey {
		advice += fmt.Sprintf(", or --unique %v", s.Unique-1)
	}
	if s.Phase != AnyPhase {
		advice += ", or --phase any"
	}
	if s.TileSet != (puzzle.TileSet{}) {
		advice += ", or other --tiles"
	}
	return advice
}

// remedy says what to relax, and what was wrong with the puzzles that were refused.
func (s *selection) remedy(why reason) (relax, fault string) {
	switch why {
	case wrongDifficulty:
		return "a wider --difficulty or another --win-in", "of another difficulty"
	case lacksTheme:
		return "without --theme, or with another --win-in, --phase or --variant", "that lacked a theme"
	case hasTheme:
		return "without --without-theme", "that it ruled out"
	case tooManyForcedBlocks:
		return "--theme forced-block", "over that theme's share of a tenth"
	case tooManyDoubleMoves:
		return "--theme double-move", "over that theme's share of a tenth"
	}
	if len(s.Exclude) > 0 {
		return "a lower --count, a wider --win-in or less to --exclude", "too like others"
	}
	return "a lower --count or a wider --win-in", "too like others"
}
