package mine

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

func (r Request) validateThemes() error {
	known := analyze.Themes()
	for _, theme := range slices.Concat(r.Themes, r.WithoutThemes) {
		if !slices.Contains(known, theme) {
			return fmt.Errorf("%q is not a theme: the themes are %s", theme, strings.Join(known, ", "))
		}
	}
	for _, theme := range r.Themes {
		switch {
		case slices.Contains(r.WithoutThemes, theme):
			return fmt.Errorf("the theme %s is both asked for and ruled out", theme)
		case slices.Contains(advancedThemes, theme) && r.Variant == puzzle.Simple:
			return fmt.Errorf("the theme %s needs the advanced rule", theme)
		case theme == themeLastTile && r.Phase == Moving:
			return errors.New("the theme last-tile needs a puzzle that starts in the placing phase")
		}
	}
	switch {
	case r.wants(themeFork) && r.shuns(themeDoubleThreat):
		return errors.New("the theme fork is asked for, but every fork is a double-threat, which is ruled out")
	case r.wants(themeForcing) && r.wants(themeQuietKey, themeZugzwang):
		return errors.New("in a forcing puzzle every move threatens, so it has neither the theme quiet-key nor zugzwang")
	}
	return nil
}

// The themes that the search treats apart.
const (
	themeForcedBlock  = "forced-block"
	themeDoubleMove   = "double-move"
	themeClearance    = "clearance"
	themeZugzwang     = "zugzwang"
	themeSplit        = "split"
	themeLastTile     = "last-tile"
	themeFork         = "fork"
	themeDoubleThreat = "double-threat"
	themeForcing      = "forcing"
	themeQuietKey     = "quiet-key"
)

// movingThemes arise only, or nearly only, once all tiles are down.
var movingThemes = []string{themeClearance, themeDoubleMove, themeSplit, "turn", themeZugzwang}

// endingThemes describe the last moves, so a deep win inherits them from the short one that it is made from.
var endingThemes = []string{"borrowed-line", themeFork}

// advancedThemes cannot arise under the simple rule.
var advancedThemes = []string{"borrowed-line", "turn"}

// shortestWin holds the least N of each theme that a win in 1 cannot have.
var shortestWin = map[string]int{
	themeClearance: 2, "counter-threat": 2, themeDoubleMove: 2, themeDoubleThreat: 2, themeFork: 2,
	themeLastTile: 2, themeQuietKey: 2, themeZugzwang: 2, themeForcing: 3,
}

// wants reports whether any of the themes is asked for, and shuns whether any is ruled out.
func (r Request) wants(themes ...string) bool { return overlap(r.Themes, themes) }
func (r Request) shuns(themes ...string) bool { return overlap(r.WithoutThemes, themes) }

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(theme string) bool { return slices.Contains(b, theme) })
}

func hasAll(themes, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(theme string) bool { return !slices.Contains(themes, theme) })
}
