package generate

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// Checkpoint is all that a run knows beside its puzzles. The zero value is the start.
type Checkpoint struct {
	// Unit is the number of the first unit that is not done.
	Unit int64 `json:"unit"`
	// Idle is the effort spent on each N since it last gave a puzzle, and Misses the
	// number of its sound puzzles that were refused in that time.
	Idle   [puzzle.MaxWinIn + 1]int64 `json:"idle"`
	Misses [puzzle.MaxWinIn + 1]int64 `json:"misses"`
	// Repeats has a bit for each of the last sound puzzles, set if it was like an earlier one.
	Repeats uint32 `json:"repeats"`
	// Refused counts the sound puzzles that were turned away, for each reason.
	Refused [reasons]int64 `json:"refused"`
}

// reason is why a sound puzzle is not for this pack.
type reason int

const (
	wrongDifficulty reason = iota
	lacksTheme
	hasTheme
	tooManyForcedBlocks
	tooManyDoubleMoves
	wornIdea
	tooAlike
	reasons
	noReason = reasons
)

const (
	// trickShare is how many puzzles of a phase a pack has for each forced block that
	// it may hold and, in the moving phase, for each double move.
	trickShare = 10
	// ideaShare is how many puzzles a full pack has for each one that may lead with
	// the same idea, while others can be found.
	ideaShare = 4
)

// selection is the pack so far.
type selection struct {
	Request
	checkpoint Checkpoint
	seen       Set
	count      int
	held       [puzzle.MaxWinIn + 1]int // the puzzles of each N
	ideas      map[string]int           // the puzzles that lead with each idea
	phases     [Moving + 1]struct{ count, forcedBlocks, doubleMoves int }
}

func newSelection(request Request, kept []puzzle.Puzzle, from Checkpoint) *selection {
	s := &selection{Request: request, checkpoint: from, ideas: map[string]int{}}
	for _, p := range slices.Concat(request.Exclude, kept) {
		s.seen.Add(p)
	}
	for _, p := range kept {
		s.tally(p)
	}
	return s
}

// depthOf returns the N of a win or a save.
func depthOf(p puzzle.Puzzle) int { return max(p.WinIn, p.SaveIn) }

// offer takes the outcome of the next unit, and returns its puzzle if that joins the pack.
func (s *selection) offer(u unit, o outcome) (Graded, bool) {
	at := &s.checkpoint
	at.Unit = u.number + 1
	at.Idle[u.n] += o.effort
	if !o.found || !slices.Contains(s.sought(), depthOf(o.find.Puzzle)) && u.n == 0 {
		return Graded{}, false
	}
	why := s.admit(o.find.Puzzle)
	if at.Repeats <<= 1; why == tooAlike {
		at.Repeats++
	}
	if why != noReason {
		at.Refused[why]++
		at.Misses[u.n]++
		return Graded{}, false
	}
	if s.Games == nil { // the colours take turns to attack; a game is written without colours
		exchange := o.find.Position.ToMove() != puzzle.Colour(s.count%2)
		o.find.Position = puzzle.Symmetry{Exchange: exchange}.Position(o.find.Position)
	}
	s.tally(o.find.Puzzle)
	at.Idle[u.n], at.Misses[u.n] = 0, 0
	return o.find, true
}

// admit returns the reason to refuse a puzzle, or else marks it as seen.
//
// The shares of the two tricks hold at every moment, and so also in a pack that is cut short.
func (s *selection) admit(p puzzle.Puzzle) reason {
	phase := s.phases[PhaseOf(p.Position)]
	overShare := func(trick string, held int) bool {
		return slices.Contains(p.Themes, trick) && !s.wants(trick) && (held+1)*trickShare > phase.count+1
	}
	switch {
	case !s.Difficulty.has(p.Difficulty):
		return wrongDifficulty
	case !hasAll(p.Themes, s.Themes), p.SaveIn > 1 && !slices.Contains(p.Themes, analyze.TemptingDefence):
		return lacksTheme
	case s.shuns(p.Themes...):
		return hasTheme
	case s.Goal == Win && overShare(analyze.ForcedBlock, phase.forcedBlocks):
		return tooManyForcedBlocks
	case s.Games == nil && !p.Position.Placing() && !s.wants(doubleMoveThemes...) && overShare(analyze.DoubleMove, phase.doubleMoves) &&
		!needsDoubleMove(s.Variant, PhaseOf(p.Position), s.Goal, p.WinIn):
		return tooManyDoubleMoves
	case s.Games == nil && s.worn(p):
		return wornIdea
	case !s.seen.AddIfNew(p):
		return tooAlike
	}
	return noReason
}

// worn reports whether a puzzle leads with an idea that has its share of the pack.
// Some kinds of puzzle have few ideas, and some are dear to find, so after a few refusals
// or some effort any will do.
func (s *selection) worn(p puzzle.Puzzle) bool {
	const refusals = 3
	n, idea := depthOf(p), analyze.Leading(p.Themes)
	effort := [...]int64{1: 1e5, 2: 1e5, 3: 4e5, 4: 6e5}[min(n, 4)]
	return !s.wants(idea) && s.ideas[idea]*ideaShare >= s.Count && s.checkpoint.Misses[n] < refusals && s.checkpoint.Idle[n] < effort
}

func (s *selection) tally(p puzzle.Puzzle) {
	phase := &s.phases[PhaseOf(p.Position)]
	s.count++
	s.held[depthOf(p)]++
	s.ideas[analyze.Leading(p.Themes)]++
	phase.count++
	if slices.Contains(p.Themes, analyze.ForcedBlock) {
		phase.forcedBlocks++
	}
	if slices.Contains(p.Themes, analyze.DoubleMove) {
		phase.doubleMoves++
	}
}
