package generate

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

func (r Request) validateThemes() error {
	for _, name := range slices.Concat(r.Themes, r.WithoutThemes) {
		if _, known := analyze.Of(name); !known {
			return fmt.Errorf("%q is not a theme: the themes are %s", name, strings.Join(analyze.AllThemes(), ", "))
		}
	}
	for _, name := range r.Themes {
		switch info, _ := analyze.Of(name); {
		case r.shuns(name):
			return fmt.Errorf("the theme %s is both asked for and ruled out", name)
		case info.AdvancedOnly && r.Variant == puzzle.Simple:
			return fmt.Errorf("the theme %s needs the advanced rule", name)
		case r.Goal == Win && !info.Wins || r.Goal == Save && !info.Saves:
			return fmt.Errorf("no %v has the theme %s", r.Goal, name)
		case name == analyze.LastTile && r.Phase == Moving:
			return errors.New("the theme last-tile needs a puzzle that starts in the placing phase")
		}
	}
	switch {
	case r.wants(analyze.Fork) && r.shuns(analyze.DoubleThreat):
		return errors.New("the theme fork is asked for, but every fork is a double-threat, which is ruled out")
	case r.wants(analyze.Forcing) && r.wants(analyze.QuietKey, analyze.Zugzwang):
		return errors.New("in a forcing puzzle every move threatens, so it has neither the theme quiet-key nor zugzwang")
	}
	return nil
}

// The themes that need a split table, and those that nearly always need the double move.
var (
	splitThemes      = []string{analyze.Split, analyze.Comeback, analyze.Clearance, analyze.Zugzwang}
	doubleMoveThemes = []string{analyze.DoubleMove, analyze.ExtraMove, analyze.Clearance}
)

// wants reports whether any of the themes is asked for, and shuns whether any is ruled out.
func (r Request) wants(themes ...string) bool { return overlap(r.Themes, themes) }
func (r Request) shuns(themes ...string) bool { return overlap(r.WithoutThemes, themes) }

// needsMoving reports whether a theme is asked for that needs all the tiles down.
func (r Request) needsMoving() bool {
	return slices.ContainsFunc(r.Themes, func(name string) bool {
		info, _ := analyze.Of(name)
		return info.Moving
	})
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(name string) bool { return slices.Contains(b, name) })
}

func hasAll(themes, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(name string) bool { return !slices.Contains(themes, name) })
}
