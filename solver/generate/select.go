package generate

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// Checkpoint is all that a run knows beside its puzzles. The zero value is the start.
type Checkpoint struct {
	// Units counts those that are done: hunts for a puzzle, or positions of the games.
	Units int64 `json:"unit"`
	// Repeats has a bit for each of the last sound puzzles, set if it was like an earlier one.
	Repeats uint32  `json:"repeats"`
	Slots   []trail `json:"slots"`
}

// reason is why a sound puzzle is not for a slot.
type reason int

const (
	noReason reason = iota
	wrongDifficulty
	lacksTheme
	hasTheme
	tooManyForcedBlocks
	tooManyDoubleMoves
	wornIdea
	tooAlike
	reasons
)

// trickShare is how many puzzles of a phase a pack has for each forced block that
// it may hold and, in the moving phase, for each double move.
const trickShare = 10

// daysAhead is how far a plan is filled beyond its first gap. So a run keeps an even
// pace, and one that is cut short holds the start of the plan.
const daysAhead = 10

// selection is the pack so far.
type selection struct {
	Options
	at     Checkpoint
	slots  []*slot
	sought []unit // the next unit of each N that a slot needs, in the order that they are to be offered
	seen   Set
	ids    map[string]bool
	count  int
	phases [Moving + 1]struct{ count, forcedBlocks, doubleMoves int }
	days   map[int]string // the leading idea of each puzzle of a plan, by its place from 0
	told   map[int]bool   // the N whose note has been given
}

func newSelection(r Run) *selection {
	s := &selection{Options: r.Options, at: r.From, ids: map[string]bool{}, days: map[int]string{}, told: map[int]bool{}}
	slots := r.slots()
	s.at.Slots = make([]trail, len(slots))
	copy(s.at.Slots, r.From.Slots)
	for i, o := range slots {
		quota := (cmp.Or(r.Count, math.MaxInt32) - 1 - i + len(slots)) / len(slots)
		s.slots = append(s.slots, &slot{Options: o, trail: &s.at.Slots[i], lengths: o.possible(), quota: quota, due: quota, ideas: map[string]int{}})
	}
	for _, p := range r.Exclude {
		s.seen.Add(p)
	}
	for _, p := range r.Kept {
		s.add(p)
	}
	s.seek()
	return s
}

// seek works out what is needed next.
func (s *selection) seek() {
	gap := s.Count
	for i, slot := range s.slots {
		if day, empty := s.emptyDay(i, slot.quota, func(int) bool { return true }); empty && len(slot.sharing()) > 0 {
			gap = min(gap, day)
		}
	}
	s.sought = nil
	for i, slot := range s.slots {
		if len(s.Plan) > 0 {
			slot.due = min(slot.quota, (gap+daysAhead-1-i+len(s.Plan))/len(s.Plan))
		}
		for _, n := range slot.sharing() {
			if slot.needs(n) {
				s.sought = append(s.sought, unit{i, n, slot.Units[n]})
			}
		}
	}
	if slices.SortFunc(s.sought, earlier); s.Games != nil && len(s.sought) > 0 {
		s.sought = []unit{{number: s.at.Units}}
	}
}

// emptyDay returns the first place in the plan that suits, of a slot's first few that have no puzzle.
func (s *selection) emptyDay(slot, rounds int, suits func(day int) bool) (int, bool) {
	for round := 0; len(s.Plan) > 0 && round < rounds; round++ {
		day := slot + round*len(s.Plan)
		if _, filled := s.days[day]; !filled && suits(day) {
			return day, true
		}
	}
	return 0, false
}

func earlier(a, b unit) int { return cmp.Or(cmp.Compare(a.number, b.number), a.slot-b.slot, a.n-b.n) }

// offer takes the outcome of the next unit, and returns its puzzle if that joins the pack.
func (s *selection) offer(u unit, o outcome) *Graded {
	if o.last || o.err != nil {
		s.sought = nil
		return nil
	}
	defer s.seek()
	own, p := s.slots[u.slot], o.find
	s.at.Units++
	own.Units[u.n]++
	if p == nil || !own.needs(depthOf(p.Puzzle)) {
		own.Idle[u.n] += o.effort
		return nil
	}
	why := s.admit(u.slot, p)
	if s.at.Repeats <<= 1; why == tooAlike {
		s.at.Repeats++
	}
	if why == noReason {
		own.Idle[u.n], own.Misses[u.n] = 0, 0
		return p
	}
	own.Idle[u.n] += o.effort
	own.Misses[u.n]++
	own.Refused[why]++
	for i, other := range s.slots {
		if other != own && own.Around == nil && other.takes(p.Puzzle) && s.admit(i, p) == noReason {
			return p
		}
	}
	return nil
}

// admit adds a puzzle to a slot, or returns the reason to refuse it.
func (s *selection) admit(index int, p *Graded) reason {
	slot, idea := s.slots[index], analyze.Leading(p.Themes)
	day, fits := s.emptyDay(index, slot.due, func(day int) bool {
		// Two slots side by side may have only one idea between them.
		return s.days[day-1] != idea && s.days[day+1] != idea || slot.Misses[depthOf(p.Puzzle)] >= dryAfter-1
	})
	if why := s.refusal(slot, p.Puzzle); why != noReason {
		return why
	}
	switch {
	case s.ids[p.ID] || s.seen.HasLike(p.Puzzle):
		return tooAlike
	case len(s.Plan) == 0:
		day = s.count
	case !fits:
		return wornIdea
	}
	if slot.Around != nil {
		p.Precedence = len(p.Position.Tiles())
	} else if s.Games == nil { // the colours take turns to attack; a game is written without colours
		p.Position = puzzle.Symmetry{Exchange: p.Position.ToMove() != puzzle.Colour(day%2)}.Position(p.Position)
	}
	if len(s.Plan) > 0 {
		p.Precedence = day + 1
	}
	s.add(*p)
	return noReason
}

// refusal returns why a puzzle's grade or themes do not suit a slot.
//
// The shares of the two tricks hold at every moment, and so also in a pack that is cut short.
func (s *selection) refusal(slot *slot, p puzzle.Puzzle) reason {
	phase := s.phases[PhaseOf(p.Position)]
	overShare := func(trick string, held int) bool {
		return slices.Contains(p.Themes, trick) && !slot.wants(trick) && (held+1)*trickShare > phase.count+1
	}
	switch {
	case !slot.Difficulty.Has(p.Difficulty):
		return wrongDifficulty
	case len(without(slot.Themes, p.Themes)) > 0:
		return lacksTheme
	case slot.shuns(p.Themes...):
		return hasTheme
	case slot.Around != nil: // the sketch has chosen the idea
		return noReason
	case p.SaveIn > 1 && !slices.Contains(p.Themes, analyze.TemptingDefence):
		return lacksTheme
	case p.WinIn > 0 && overShare(analyze.ForcedBlock, phase.forcedBlocks):
		return tooManyForcedBlocks
	case s.Games != nil:
		return noReason
	case !p.Position.Placing() && !slot.wants(doubleMoveThemes...) && overShare(analyze.DoubleMove, phase.doubleMoves) &&
		!needsDoubleMove(slot.Variant, Moving, slot.goal(), p.WinIn):
		return tooManyDoubleMoves
	case slot.worn(p):
		return wornIdea
	}
	return noReason
}

func (s *selection) add(p Graded) {
	slot, phase, idea := s.slots[0], &s.phases[PhaseOf(p.Position)], analyze.Leading(p.Themes)
	if day := p.Precedence - 1; len(s.Plan) > 0 && day >= 0 {
		slot, s.days[day] = s.slots[day%len(s.Plan)], idea
	}
	if s.ids[p.Position.ID()] = true; slot.Around == nil { // those around one sketch are all alike
		s.seen.Add(p.Puzzle)
	}
	s.count++
	slot.count++
	slot.held[depthOf(p.Puzzle)]++
	slot.ideas[idea]++
	phase.count++
	if p.WinIn > 0 && slices.Contains(p.Themes, analyze.ForcedBlock) {
		phase.forcedBlocks++
	}
	if slices.Contains(p.Themes, analyze.DoubleMove) {
		phase.doubleMoves++
	}
}

// step returns the state of the pack, and the notes that it has not returned before.
func (s *selection) step(find *Graded) *Step {
	now := &Step{Checkpoint: s.at, Find: find, Found: s.count, Repeating: bits.OnesCount32(s.at.Repeats) > 20}
	now.Slots = slices.Clone(now.Slots)
	sharing, only := s.slots[0].sharing(), s.slots[0].Options
	for n := only.depths().Min; n <= only.depths().Max && len(s.Plan) == 0 && len(sharing) > 0; n++ {
		if !s.told[n] && !slices.Contains(sharing, n) {
			cause := cmp.Or(only.obstacle(n).cause, locale.Error("generate.short.dry", "kind", only.goal().in(n)))
			s.told[n], now.Notes = true, append(now.Notes, locale.Error("generate.short.shared", "cause", cause))
		}
	}
	return now
}
