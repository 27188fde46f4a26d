package generate

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// checkThemes refuses themes that no puzzle of the kind asked for has together.
func (o Options) checkThemes() error {
	for _, name := range slices.Concat(o.Themes, o.WithoutThemes) {
		if _, known := analyze.Of(name); !known {
			return locale.Error("generate.theme.unknown", "theme", name)
		}
	}
	for _, name := range o.Themes {
		switch info, _ := analyze.Of(name); {
		case o.shuns(name):
			return locale.Error("generate.theme.both", "theme", name)
		case info.AdvancedOnly && o.Variant == puzzle.Simple:
			return locale.Error("generate.theme.advanced", "theme", name)
		case o.goal() == Win && !info.Wins || o.goal() == Save && !info.Saves:
			return locale.Error("generate.theme.not-"+o.goal().String(), "theme", name)
		case name == analyze.LastTile && o.Phase == Moving:
			return locale.Error("generate.theme.placing")
		}
	}
	switch {
	case o.wants(analyze.Fork) && o.shuns(analyze.DoubleThreat):
		return locale.Error("generate.theme.fork")
	case o.wants(analyze.Forcing) && o.wants(analyze.QuietKey, analyze.Zugzwang):
		return locale.Error("generate.theme.forcing")
	}
	return nil
}

// obstacle says why puzzles are not found, and what to loosen. The zero value is none.
type obstacle struct{ cause, advice error }

func (b obstacle) told() error {
	return locale.Error("generate.short.try", "cause", b.cause, "advice", b.advice)
}

// obstacle returns what keeps any puzzle in n from meeting settled options.
func (o Options) obstacle(n int) obstacle {
	because := func(id string, what any) obstacle {
		return obstacle{
			locale.Error("generate.never."+id, "kind", o.goal().in(n), "what", what),
			locale.Error("generate.instead."+id, "flag", o.goal().flag()),
		}
	}
	bounds, added := analyze.Bounds, 2*n-1 // the most tiles that are laid until a line is complete
	if o.goal() == Save {
		bounds, added = analyze.SaveBounds, 2*n
	}
	fewest := tactics.Length - added
	if o.Variant == puzzle.Simple { // the line is one player's, and the other has about as many tiles
		fewest += tactics.Length - 1
	}
	if o.Phase == Moving {
		fewest = allTiles
	} else if o.needsMoving() || o.wants(analyze.LastTile) { // the last tile must be laid on the way
		fewest = max(fewest, allTiles-added-int(o.goal()))
	}
	switch least, most := bounds(n); {
	case o.Difficulty.Max == 1 && fewest > analyze.EasiestTiles:
		return because("small", analyze.EasiestTiles)
	case most < o.Difficulty.Min:
		return because("over", most)
	case least > o.Difficulty.Max:
		return because("under", least)
	case o.Difficulty.Max == 1 && n > 2 && o.WinIn.has(2) && len(o.Themes) == 0 && o.Games == nil && o.Around == nil:
		return because("obvious", "") // asked for alone, it is still sought
	case o.MaxTiles < fewest:
		return because("tiles", fewest)
	}
	for _, name := range o.Themes {
		switch info, _ := analyze.Of(name); {
		case n < info.LeastN:
			return because("theme", name)
		case o.goal() == Save:
		case n == 1 && o.Phase == Placing && info.Moving:
			return because("laying", name)
		case n == 2 && o.WinIn.Max > 2 && o.Games == nil && (name == analyze.QuietKey || name == analyze.Zugzwang):
			// The defender would have to open the line by moving. Asked for alone, it is still sought.
			return because("rare", name)
		}
	}
	return obstacle{}
}

// possible returns each N of the range that has no obstacle.
func (o Options) possible() (depths []int) {
	for n := o.depths().Min; n <= o.depths().Max; n++ {
		if o.obstacle(n).cause == nil {
			depths = append(depths, n)
		}
	}
	return depths
}

// The themes that need a split table, and those that nearly always need the double move.
var (
	splitThemes      = []string{analyze.Split, analyze.Comeback, analyze.Clearance, analyze.Zugzwang}
	doubleMoveThemes = []string{analyze.DoubleMove, analyze.ExtraMove, analyze.Clearance}
)

// wants reports whether any of the themes is asked for, and shuns whether any is ruled out.
func (o Options) wants(themes ...string) bool { return overlap(o.Themes, themes) }
func (o Options) shuns(themes ...string) bool { return overlap(o.WithoutThemes, themes) }

// needsMoving reports whether a theme is asked for that needs all the tiles down.
func (o Options) needsMoving() bool {
	return slices.ContainsFunc(o.Themes, func(name string) bool {
		info, _ := analyze.Of(name)
		return info.Moving
	})
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(name string) bool { return slices.Contains(b, name) })
}
