package explain

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// mostBlocks is how many of a save's losing defences are kept.
const mostBlocks = 4

// save is the facts of a save in n.
type save struct {
	n       int
	key     beat
	threats *Threat
	threat  story // one of them, carried out against the best defence
	// blocks holds wrong moves that act on the opponent's lines and do not lose at once, the
	// most obvious first.
	blocks []tactics.Step
	// obvious is the opponent's win after the first of them, which is tried. Without any, a
	// block of the threat that loses at once is tried.
	tried   tactics.Step
	obvious story
	// answered is the first move of that win, or else of the threat, played after the key and
	// with the reply that meets it. It is empty if the move then achieves nothing.
	answered story
	// tempo is, for a key that gains time by a threat of its own: the key, the
	// parry, and the move that the player has time for. That wins in tempoWins, or else is a defence.
	tempo     story
	tempoWins int
}

func findSave(q *solver.Inquiry, p puzzle.Position, key puzzle.Move, n int) *save {
	s := &save{n: n, key: tell(p, key)[0], threats: findThreat(q, p, n)}
	if s.threats != nil {
		s.followThreat(q)
	}
	if tried := s.findBlocks(); len(tried) > 0 {
		s.tried = tried[0]
		s.obvious = tell(s.tried.After, q.PlayOut(s.tried.After, p.ToMove().Other(), n)...)
	}
	if feared := slices.Concat(s.obvious, s.threat); len(s.key.fours) > 0 {
		s.followCounter(q)
	} else if len(feared) > 0 && n > 1 && !s.key.Double() {
		s.answer(q, feared[0].Move)
	}
	return s
}

// followThreat plays out the threat after a pass or, while nobody can pass, after the
// idlest move that allows it.
func (s *save) followThreat(q *solver.Inquiry) {
	p, opponent, rest := s.key.Before, s.key.player().Other(), s.threats.WinIn-1
	moves := s.threats.Moves
	if len(s.threats.sure) > 0 {
		moves = s.threats.sure
	}
	var starts []puzzle.Position
	if passed, ok := tactics.Pass(p); ok {
		starts = append(starts, passed)
	} else {
		for step := range tactics.Natural(p, tactics.Idling) {
			starts = append(starts, step.After)
		}
	}
	for _, start := range starts {
		if step, illegal := tactics.Plainest(start, moves); illegal == nil && tactics.ToPlay(start, opponent) && q.Wins(step.After, opponent, rest) {
			s.threat = tell(start, q.PlayOut(start, opponent, rest, step.Move)...)
			return
		}
	}
}

// answer tries a move of the opponent against the key.
func (s *save) answer(q *solver.Inquiry, feared puzzle.Move) {
	step, illegal := tactics.Play(s.key.After, feared)
	if illegal != nil || step.Double() || len(beatOf(step).rows()) == 0 {
		return
	}
	if reply, _ := q.Defend(step.After, s.key.player().Other(), s.n-1); len(reply) > 0 {
		s.answered = tell(s.key.After, append([]puzzle.Move{feared}, reply...)...)
	}
}

// followCounter finds how play goes on after a key that makes a direct threat, unless it stops both of the opponent's plans.
func (s *save) followCounter(q *solver.Inquiry) {
	stops := func(plan story) bool {
		return len(plan) == 0 || len(hindered(s.key.Step, blocking, plan.rows())) > 0 || breaks(s.key.Step, plan.rows())
	}
	if stops(s.threat) && stops(s.obvious) {
		return
	}
	player := s.key.player()
	parry, after := q.Defend(s.key.After, player, s.n)
	next, winIn := q.Quickest(after, s.n)
	if len(next) == 0 {
		winIn = 0
		next, _ = q.Defend(after, player.Other(), s.n)
	}
	if q.Err == nil {
		s.tempo, s.tempoWins = tell(s.key.Before, slices.Concat([]puzzle.Move{s.key.Move}, parry, next[:1])...), winIn
	}
}

// rows returns the opponent's rows that the idea speaks of.
func (s *save) rows() []row { return append(s.threat.rows(), s.obvious.rows()...) }

// takes reports whether a move goes to the cell of the threat.
func (s *save) takes(move puzzle.Move) bool {
	return len(s.threat) > 0 && move.To == s.threat[0].Move.To
}

// onThreat reports whether a move blocks a row of the threat, or takes its cell.
func (s *save) onThreat(step tactics.Step) bool {
	return s.takes(step.Move) || len(hindered(step, blocking, s.threat.rows())) > 0
}

// findBlocks fills in the blocks, and returns every move that might be tried, the likeliest first.
func (s *save) findBlocks() []tactics.Step {
	var survey tactics.Survey
	survey.Load(s.key.Before)
	tempting := survey.TemptingDefences(s.key.Move)
	var ranked [4][]tactics.Step // blocks, other tempting moves, breaks, and blocks that lose at once
	for step := range tactics.Natural(s.key.Before, tactics.Defending) {
		safe, blocks := !tactics.LosesAtOnce(step.After, s.key.player()), s.onThreat(step)
		rank := slices.Index([]bool{safe && blocks, slices.Contains(tempting, step.Move), safe && breaks(step, s.threat.rows()), blocks}, true)
		if rank >= 0 && step.Move != s.key.Move && !step.Double() {
			ranked[rank] = append(ranked[rank], step)
		}
	}
	for _, step := range slices.Concat(ranked[:3]...) {
		if len(s.blocks) < mostBlocks && !slices.Contains(tactics.Cells(movesOf(s.blocks)), step.Move.To) {
			s.blocks = append(s.blocks, step)
		}
	}
	return slices.Concat(ranked[:]...)
}
