package explain

import (
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// WrongText says why a move that an attempt did not accept is wrong. It does not name the reply.
func WrongText(say *locale.Words, response play.Response) string {
	attempt, move := response.Next, response.Own[0]
	v := newVoice(say, attempt.Position)
	switch response.Value.Outcome {
	case solver.OutcomeWin:
		return v.say("wrong.slower", "move", move, "n", response.Value.In, "task", attempt.Left)
	case solver.OutcomeLoss:
		return v.say("wrong.loses", "move", move, "n", response.Value.In)
	}
	return v.say("wrong.open", "move", move, "n", attempt.Left)
}

// TurnText says what a player did in a turn from p, and why if they moved twice.
func TurnText(say *locale.Words, p puzzle.Position, turn []puzzle.Move) string {
	v := newVoice(say, p)
	if len(turn) == 1 {
		return v.say("turn.single", "move", turn[0])
	}
	half, _ := p.Play(turn[0]) // the turn is legal
	return v.say("turn.double", "move", turn[0], "cell", half.Stranded()[0].Cell, "second", turn[1])
}
