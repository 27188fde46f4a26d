package search

import (
	"context"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Class is some moves, and the opponent's turn that refutes each of them: one move, two
// with a double move, or none after the chooser's own double move.
type Class struct{ Moves, Reply []puzzle.Move }

const (
	// repliesWeighed is how many replies compete for a class whose formula will be dear.
	repliesWeighed = 48
	movesSampled   = 12
)

// Classes divides the moves of a question that fail among few replies, as a plan for a
// proof by other means. It passes over those that plainly fail, such as by letting the
// opponent complete a line.
func (e *Engine) Classes(ctx context.Context, q Question) (classes []Class, _ error) {
	s := e.searcher(0)
	defer s.finish()
	if err := s.start(ctx, q.Position, q.Attacker); err != nil {
		return nil, err
	}
	chooser, passed := q.Position.ToMove(), slices.Concat(q.Except, q.Position.WinningMoves())
	var left []boardMove
	for _, move := range q.Position.Moves() {
		if !slices.Contains(passed, move) {
			own := s.board.importMove(move)
			undo := s.board.play(own)
			hopeless := chooser == q.Attacker && q.N == 3 && !s.board.advanced && s.board.isPlacing() && !s.board.hasWindow(chooser, lineLength-2)
			if !hopeless && (s.board.toMove == chooser || !s.board.canWinNow()) {
				left = append(left, own)
			}
			s.board.takeBack(undo)
		}
	}
	wanted := 1
	if q.N >= 3 && s.board.advanced && !q.Position.Placing() {
		wanted = repliesWeighed
	}
	for len(left) > 0 {
		pivot := len(left) / 2
		after, _ := q.Position.Play(s.board.exportMove(left[pivot])) // it is legal
		replies, err := e.turns(ctx, Question{Position: after, Attacker: q.Attacker, N: q.after(chooser), Limit: wanted}, chooser)
		if err == nil {
			err = s.start(ctx, q.Position, q.Attacker)
		}
		if err != nil {
			return nil, err
		}
		if len(replies) == 0 {
			left = slices.Delete(left, pivot, pivot+1)
			continue
		}
		class := Class{Reply: replies[0]}
		if len(replies) > 1 {
			class.Reply = s.sturdiest(q, left, left[pivot], replies)
		}
		reply, refuted := class.Reply, left[pivot]
		left = slices.DeleteFunc(left, func(move boardMove) bool {
			if move != refuted && !s.refutes(q, move, reply) {
				return false
			}
			class.Moves = append(class.Moves, s.board.exportMove(move))
			return true
		})
		if s.err != nil {
			return nil, s.err
		}
		classes = append(classes, class)
	}
	return classes, nil
}

// after returns how many moves the attacker has left once a player has moved.
func (q Question) after(player puzzle.Colour) int {
	if player == q.Attacker {
		return q.N - 1
	}
	return q.N
}

// turns returns turns that work for the player to move, and after which the chooser is to move.
func (e *Engine) turns(ctx context.Context, q Question, chooser puzzle.Colour) (turns [][]puzzle.Move, _ error) {
	if q.N < 1 || q.Position.ToMove() == chooser {
		return [][]puzzle.Move{nil}[:min(q.N, 1)], nil
	}
	if q.Position.CanWinNow() {
		return nil, nil
	}
	moves, err := e.Working(ctx, q)
	for _, move := range moves {
		next, _ := q.Position.Play(move) // it is legal
		rests, err := e.turns(ctx, Question{Position: next, Attacker: q.Attacker, N: q.after(chooser.Other()), Limit: 1}, chooser)
		if err != nil {
			return nil, err
		}
		if len(rests) > 0 {
			turns = append(turns, append([]puzzle.Move{move}, rests[0]...))
		}
	}
	return turns, err
}

// sturdiest returns the reply to a move that refutes the most of a sample of the moves,
// and leaves the most tiles touching: a table that is hard to split has a small formula.
func (s *searcher) sturdiest(q Question, moves []boardMove, pivot boardMove, replies [][]puzzle.Move) (best []puzzle.Move) {
	most := -1
	for _, reply := range replies {
		score := s.contacts(pivot, reply)
		for i := 0; i < len(moves); i += 1 + len(moves)/movesSampled {
			if s.refutes(q, moves[i], reply) {
				score += 5
			}
		}
		if score > most {
			best, most = reply, score
		}
	}
	return best
}

// contacts counts the neighbours of all the tiles after a move and a reply.
func (s *searcher) contacts(move boardMove, reply []puzzle.Move) (count int) {
	defer s.board.takeBack(s.board.play(move))
	for _, named := range reply {
		defer s.board.takeBack(s.board.play(s.board.importMove(named)))
	}
	for tile := range s.board.down.all() {
		count += s.board.neighbours(tile).count()
	}
	return count
}

// refutes reports whether, after a move, a turn is legal and leaves the chooser no move that works.
func (s *searcher) refutes(q Question, move boardMove, reply []puzzle.Move) bool {
	chooser := s.board.toMove
	q.N = q.after(chooser)
	defer s.board.takeBack(s.board.play(move))
	for _, named := range reply {
		move := s.board.importMove(named)
		if s.board.toMove == chooser || !s.board.isLegal(move) {
			return false
		}
		q.N = q.after(s.board.toMove)
		defer s.board.takeBack(s.board.play(move))
	}
	return s.board.toMove == chooser && q.N > 0 && s.wins(q.N, boardMove{}) != (chooser == q.Attacker)
}
