package analyze

import (
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// facts is what difficulty and themes are read from. For a save the line is the key
// alone, and the "attacker" is the player who must find it.
type facts struct {
	*solver.Inquiry // whose error makes the facts worthless

	position puzzle.Position
	result   solver.Result
	n        int
	save     bool
	line     []move // the main line; with several keys, from the one that is first in the canonical view
	attack   []move // the attacker's moves in it
	defence  []move // the defender's

	findings   tactics.Findings
	shortFinds bool          // whether a solver that looks one move short finds a key
	tries      []puzzle.Move // the first moves that tempt and fail, the most tempting first
	later      []puzzle.Move // the attacker's moves between the key and the win that no shallow player finds
	sameCell   []puzzle.Move // the other moves to the key's cell that look as good, and are no keys
	zugzwang   bool          // whether a move of the attacker wins with no threat
}

const (
	cellsTried  = 6 // of the best-looking, are put to the solver
	mostCounted = 3 // tries, and later moves
)

// gather surveys the canonical image of the position, so that moves which look alike come in the
// same order in every image. It asks the solver about the position itself, of which that has proofs.
func (f *facts) gather() {
	view := f.position.Canonical()
	keys, back := view.Moves(f.result.Keys), view.Inverse().Moves
	puzzle.SortMoves(keys)
	if f.follow(back(keys)[0]); f.Err != nil {
		return
	}
	var survey tactics.Survey
	survey.Load(view.Position(f.position))
	f.findings = survey.Findings(keys...)
	f.sameCell = slices.DeleteFunc(back(survey.AsGood(keys[0])), func(m puzzle.Move) bool { return slices.Contains(f.result.Keys, m) })
	player := tactics.Blocker
	if f.save {
		f.tries = back(survey.TemptingDefences(keys[0]))
		f.tries = f.tries[:min(len(f.tries), mostCounted)]
	} else {
		player = tactics.Plain
		f.findTries(back(survey.Rivals(player, cellsTried, keys...)))
		f.findHiddenMoves()
		f.findZugzwang()
	}
	contenders := back(survey.Contenders(player, cellsTried+1, keys...))
	f.shortFinds = len(contenders) <= cellsTried && !slices.ContainsFunc(contenders, f.survivesOneShort)
}

// follow sets the line from a key.
func (f *facts) follow(key puzzle.Move) {
	moves := f.result.Line
	if key != moves[0] {
		moves = f.lineFrom(key)
	}
	steps, err := tactics.Along(f.position, moves)
	f.Keep(err)
	for _, step := range steps {
		m := describe(step)
		if f.line = append(f.line, m); step.Before.ToMove() == f.attacker() {
			f.attack = append(f.attack, m)
		} else {
			f.defence = append(f.defence, m)
		}
	}
	if !f.save && len(f.attack) != f.n {
		f.Keep(errNoResult)
	}
}

// lineFrom returns the main line that a win would have if this key were its first.
func (f *facts) lineFrom(key puzzle.Move) []puzzle.Move {
	return f.MainLine(f.position, key, f.n, len(f.result.Keys) == 1)
}

func (f *facts) key() move               { return f.line[0] }
func (f *facts) win() move               { return f.line[len(f.line)-1] }
func (f *facts) attacker() puzzle.Colour { return f.position.ToMove() }

// buildUp returns the attacker's moves, but for one that wins.
func (f *facts) buildUp() []move {
	if f.save {
		return f.attack
	}
	return f.attack[:len(f.attack)-1]
}

// firstUnforcing returns the index of the first of those that makes no direct threat, or -1.
func (f *facts) firstUnforcing() int {
	return slices.IndexFunc(f.buildUp(), func(m move) bool { return !m.forcing() })
}

// survivesOneShort reports whether a legal first move is no loss within n-1 moves.
func (f *facts) survivesOneShort(first puzzle.Move) bool {
	next, _ := f.position.Play(first)
	return !f.Wins(next, f.attacker().Other(), f.n-1)
}

// findTries keeps those of some legal first moves that fail to replies on one cell only.
func (f *facts) findTries(rivals []puzzle.Move) {
	for _, rival := range rivals {
		next, _ := f.position.Play(rival)
		if len(f.tries) < mostCounted && tactics.ToPlay(next, f.attacker().Other()) && len(f.SoleDefence(next, f.n-1)) > 0 {
			f.tries = append(f.tries, rival)
		}
	}
}

func (f *facts) findHiddenMoves() {
	var survey tactics.Survey
	for i := 1; i < f.n-1 && len(f.later) < mostCounted; i++ {
		m := f.attack[i]
		if survey.Load(m.Before); !survey.Findings(m.Move).Obvious() && !survey.Findings(f.Keys(m.Before, f.n-i)...).Obvious() {
			f.later = append(f.later, m.Move)
		}
	}
}

// findZugzwang does not look where the game ends with tiles in hand under the simple
// rule. A tile laid there all but never harms its owner, and to make sure is slow.
func (f *facts) findZugzwang() {
	for i, m := range f.buildUp() {
		left := f.n - 1 - i
		if f.zugzwang || m.Double() || m.forcing() || m.After.Variant() == puzzle.Simple && m.After.InHand() >= 2*left {
			continue
		}
		f.zugzwang = !f.Threatens(m.After, left)
	}
}

// move is a move of the main line, with what it does to the lines. A set of directions
// is held as the strokes that run along them.
type move struct {
	tactics.Step
	tile    puzzle.Tile   // as it lies after the move
	threats []puzzle.Move // the direct threats that it leaves
	faced   []puzzle.Move // those that it was made in the face of

	// The directions in which the tile comes to lie in one of the mover's…
	threes, openThrees, fours, openFours puzzle.Strokes
	between                              puzzle.Strokes // or between two tiles that count
	// The directions in which it blocks one of the opponent's…
	blockedThrees, blockedOpenThrees puzzle.Strokes // a blocked four counts among the threes
	// The directions in which it was lifted out of one of the mover's threes or fours.
	left puzzle.Strokes
}

func describe(step tactics.Step) move {
	m := move{Step: step, threats: step.Threats(), faced: step.Before.DirectThreats()}
	m.tile, _ = step.After.At(step.Move.To)
	was, _ := step.Before.At(step.Move.From)
	before, after, mover := tactics.Of(step.Before), tactics.Of(step.After), step.Before.ToMove()
	for direction := range tactics.DirectionCount {
		mark := func(set *puzzle.Strokes, holds bool) {
			if holds {
				*set |= 1 << direction
			}
		}
		keptInTurning := m.turns() && tactics.Counts(was, mover, direction)
		if own := after.Strip(step.Move.To, direction, mover); tactics.Counts(m.tile, mover, direction) && !keptInTurning {
			four := own.Tally().From(4) > 0
			mark(&m.fours, four)
			mark(&m.openFours, own.Open(4))
			mark(&m.threes, !four && own.Tally().From(3) > 0)
			mark(&m.openThrees, !four && own.Open(3))
			mark(&m.between, own.Between())
		}
		if theirs := before.Strip(step.Move.To, direction, mover.Other()); !tactics.Counts(m.tile, mover.Other(), direction) {
			mark(&m.blockedThrees, theirs.Tally().From(3) > 0)
			mark(&m.blockedOpenThrees, !m.turns() && theirs.With(true).Open(4))
		}
		if step.Move.Lifts() && !alongside(step.Move.From, step.Move.To, 1<<direction) {
			mark(&m.left, before.Strip(step.Move.From, direction, mover).Tally().From(3) > 0)
		}
	}
	return m
}

func (m move) forcing() bool      { return len(m.threats) > 0 }
func (m move) doubleThreat() bool { return len(tactics.Cells(m.threats)) > 1 }
func (m move) turns() bool        { return tactics.TurnsTile(m.Before, m.Move) }

// blocks reports whether the tile takes a cell on which the opponent could have
// completed a line, or made an open four.
func (m move) blocks() bool {
	return m.blockedOpenThrees != 0 || slices.Contains(tactics.Cells(m.faced), m.Move.To)
}

func (m move) blocksAndAttacks() bool { return m.blocks() && (m.forcing() || m.openThrees != 0) }

func (m move) fork() bool {
	var directions puzzle.Strokes
	for _, threat := range m.threats {
		directions |= m.After.Completes(m.tile.Colour, threat)
	}
	return several(directions) && m.doubleThreat()
}

// strands reports whether the move splits the table, and cuts off a tile of the opponent.
func (m move) strands() bool {
	opponent := m.tile.Colour.Other()
	return m.Move.Lifts() && !m.Before.Split() && len(tactics.Stranded(m.After, opponent)) > 0
}

func several(directions puzzle.Strokes) bool { return bits.OnesCount(uint(directions)) > 1 }

// alongside reports whether two cells lie in one window, in any of some directions.
func alongside(a, b puzzle.Cell, directions puzzle.Strokes) bool {
	for direction := range puzzle.Directions {
		for away := 1 - tactics.Length; away < tactics.Length && directions>>direction&1 != 0; away++ {
			if a.Along(direction, away) == b {
				return true
			}
		}
	}
	return false
}
