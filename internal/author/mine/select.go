package mine

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/author/certify"
	"github.com/fivefive-puzzles/fivefive/internal/author/similar"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Checkpoint is all that a run knows beside its puzzles. The zero value is the start.
type Checkpoint struct {
	// Unit is the number of the first unit that is not done.
	Unit int64 `json:"unit"`
	// Idle is the effort spent on each N since it last gave a puzzle.
	Idle [puzzle.MaxWinIn + 1]int64 `json:"idle"`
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
	tooAlike
	reasons
	noReason = reasons
)

// forcedBlockShare is how many puzzles a pack has for each forced block that it may hold.
const forcedBlockShare = 10

// selection is the pack so far.
type selection struct {
	Request
	checkpoint   Checkpoint
	seen         similar.Set
	count        int
	forcedBlocks int
	held         [puzzle.MaxWinIn + 1]int // the puzzles of each N
}

func newSelection(request Request, kept []puzzle.Puzzle, from Checkpoint) *selection {
	s := &selection{Request: request, checkpoint: from}
	for _, p := range slices.Concat(request.Exclude, kept) {
		s.seen.Add(p)
	}
	for _, p := range kept {
		s.tally(p)
	}
	return s
}

// sought returns each N of which more puzzles are wanted.
func (s *selection) sought() []int {
	return slices.DeleteFunc(s.possible(), func(n int) bool {
		return s.Count > 0 && s.held[n] >= s.quota(n) || s.checkpoint.Idle[n] >= s.patience(n)
	})
}

// offer takes the outcome of the next unit, and returns its puzzle if that joins the pack.
func (s *selection) offer(u unit, o outcome) (certify.Graded, bool) {
	s.checkpoint.Unit = u.number + 1
	s.checkpoint.Idle[u.n] += o.effort
	if !o.found || !slices.Contains(s.sought(), o.find.WinIn) && u.n == 0 {
		return certify.Graded{}, false
	}
	if why := s.admit(o.find.Puzzle); why != noReason {
		s.checkpoint.Refused[why]++
		return certify.Graded{}, false
	}
	if s.Games == nil { // the colours take turns to attack; a game is written without colours
		exchange := o.find.Position.ToMove() != puzzle.Colour(s.count%2)
		o.find.Position = puzzle.Symmetry{Exchange: exchange}.Position(o.find.Position)
	}
	s.tally(o.find.Puzzle)
	s.checkpoint.Idle[u.n] = 0
	return o.find, true
}

// admit returns the reason to refuse a puzzle, or else marks it as seen.
//
// The share of forced blocks holds at every moment, and so also in a pack that is cut short.
func (s *selection) admit(p puzzle.Puzzle) reason {
	switch {
	case !s.Difficulty.has(p.Difficulty):
		return wrongDifficulty
	case !hasAll(p.Themes, s.Themes):
		return lacksTheme
	case s.shuns(p.Themes...):
		return hasTheme
	case slices.Contains(p.Themes, themeForcedBlock) && !s.wants(themeForcedBlock) && (s.forcedBlocks+1)*forcedBlockShare > s.count+1:
		return tooManyForcedBlocks
	case !s.seen.AddIfNew(p):
		return tooAlike
	}
	return noReason
}

func (s *selection) tally(p puzzle.Puzzle) {
	s.count++
	s.held[p.WinIn]++
	if slices.Contains(p.Themes, themeForcedBlock) {
		s.forcedBlocks++
	}
}
