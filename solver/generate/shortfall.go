package generate

import (
	"errors"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// ErrShort is wrapped by the error of a run that gave up, or ran out of games.
var ErrShort = errors.New("fewer puzzles were found than were asked for")

type shortfall struct{ error }

func (s shortfall) Unwrap() []error { return []error{s.error, ErrShort} }

// shortfall returns nil if the pack is complete, and else says what to loosen in each slot that is not.
func (s *selection) shortfall() error {
	if s.count >= max(s.Count, 1) {
		return nil
	}
	if len(s.Plan) == 0 {
		if s.Count == 0 {
			return shortfall{locale.Error("generate.short.none", "why", s.whyShort(s.slots[0]))}
		}
		return shortfall{locale.Error("generate.short.some", "found", s.count, "n", s.Count, "why", s.whyShort(s.slots[0]))}
	}
	err := locale.Error("generate.short.plan", "found", s.count, "n", s.Count)
	for i, slot := range s.slots {
		if slot.count < slot.quota {
			short := locale.Error("generate.short.some", "found", slot.count, "n", slot.quota, "why", s.whyShort(slot))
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
		ids := [reasons]string{"difficulty", "theme", "without-theme", "forced-block", "double-move", "alike", "alike"}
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
