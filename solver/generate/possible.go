package generate

import (
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// checkThemes refuses themes that no puzzle of the kind asked for has together.
func (o Options) checkThemes() error {
	for _, name := range slices.Concat(o.Themes, o.WithoutThemes) {
		switch info, known := analyze.Of(name); {
		case !known:
			return locale.Error("generate.theme.unknown", "theme", name)
		case !o.wants(name):
		case o.shuns(name):
			return locale.Error("generate.theme.both", "theme", name)
		case info.Is(analyze.Advanced) && o.Variant == puzzle.Simple:
			return locale.Error("generate.theme.advanced", "theme", name)
		case o.goal() == Win && !info.Is(analyze.Wins) || o.goal() == Save && !info.Is(analyze.Saves):
			return locale.Error("generate.theme.not-"+string(o.goal()), "theme", name)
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
	added, saving := 2*n-1, 0 // the most tiles that are laid until a line is complete
	if o.goal() == Save {
		added, saving = 2*n, 1
	}
	fewest := tactics.Length - added
	if o.Variant == puzzle.Simple { // the line is one player's, and the other has about as many tiles
		fewest += tactics.Length - 1
	}
	if o.Phase == Moving {
		fewest = allTiles
	} else if o.needsMoving() || o.wants(analyze.LastTile) { // the last tile must be laid on the way
		fewest = max(fewest, allTiles-added-saving)
	}
	switch least, most := analyze.Bounds(n, o.goal() == Save); {
	case o.Difficulty.Max == 1 && fewest > analyze.EasiestTiles:
		return because("small", analyze.EasiestTiles)
	case most < o.Difficulty.Min:
		return because("over", most)
	case least > o.Difficulty.Max:
		return because("under", least)
	case o.Difficulty.Max == 1 && n > 2 && o.WinIn.Has(2) && len(o.Themes) == 0 && o.Games == nil && o.Around == nil:
		return because("obvious", "") // asked for alone, it is still sought
	case o.MaxTiles < fewest:
		return because("tiles", fewest)
	}
	for _, name := range o.Themes {
		switch info, _ := analyze.Of(name); {
		case n < info.LeastN:
			return because("theme", name)
		case o.goal() == Save:
		case n == 1 && o.Phase == Placing && info.Is(analyze.Moving):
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
func (o Options) wants(themes ...string) bool { return len(without(themes, o.Themes)) < len(themes) }
func (o Options) shuns(themes ...string) bool {
	return len(without(themes, o.WithoutThemes)) < len(themes)
}

// needsMoving reports whether a theme is asked for that needs all the tiles down.
func (o Options) needsMoving() bool {
	return slices.ContainsFunc(o.Themes, func(name string) bool {
		info, _ := analyze.Of(name)
		return info.Is(analyze.Moving)
	})
}

// ErrShort is wrapped by the error of a run that gave up, or ran out of games.
var ErrShort = errors.New("fewer puzzles were found than were asked for")

type shortfall struct{ error }

func (s shortfall) Unwrap() []error { return []error{s.error, ErrShort} }

// shortfall returns nil if the pack is complete, and else says what to loosen in each slot that is not.
func (s *selection) shortfall() error {
	if s.count >= max(s.Count, 1) {
		return nil
	}
	if s.Count == 0 {
		return shortfall{locale.Error("generate.short.none", "why", s.whyShort(s.slots[0]))}
	}
	err := locale.Error("generate.short.plan", "found", s.count, "n", s.Count)
	for i, slot := range s.slots {
		short := locale.Error("generate.short.some", "found", slot.count, "n", slot.quota, "why", s.whyShort(slot))
		if len(s.Plan) == 0 {
			err = short
		} else if slot.count < slot.quota {
			err = locale.Error("generate.short.lines", "first", err, "next", slot.fault(i, short))
		}
	}
	return shortfall{err}
}

func (s *selection) whyShort(slot *slot) error {
	if len(slot.lengths) == 0 {
		return slot.obstacle(slot.depths().Max).told()
	}
	id := "generate.short.spent"
	if s.Games != nil {
		id = "generate.short.games"
	} else if slot.Around != nil {
		id = "generate.short.around"
	}
	kind := slot.goal().in(Range{slot.lengths[0], slot.lengths[len(slot.lengths)-1]})
	return obstacle{locale.Error(id, "kind", kind), slot.advice()}.told()
}

// advice names what turned most puzzles away, or else what makes them rare.
func (s *slot) advice() error {
	loosen := func(id string, pairs ...any) error {
		return locale.Error("generate.loosen."+id, append(pairs, "flag", s.goal().flag())...)
	}
	if most := slices.Max(s.Refused[:]); most > 0 {
		ids := [reasons]string{"", "difficulty", "theme", "without-theme", "forced-block", "double-move", "alike", "alike"}
		return loosen(ids[slices.Index(s.Refused[:], most)], "refused", most)
	}
	advice := loosen("lower")
	if s.Games != nil || s.Around != nil {
		advice = loosen("length")
	}
	also := func(applies bool, other any) {
		if applies {
			advice = loosen("or", "first", advice, "next", other)
		}
	}
	also(s.goal() == Win && s.Unique > puzzle.LevelKey, "--unique "+(max(s.Unique, puzzle.LevelLine)-1).String())
	also(s.Phase != AnyPhase, "--phase any")
	also(s.Difficulty != anyGrade, loosen("grades"))
	also(s.MaxTiles < allTiles, loosen("max-tiles"))
	also(s.Tiles != puzzle.TileSet{}, loosen("tiles"))
	return advice
}
