package cli

import (
	"context"
	"slices"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// replyPatience is how long a player waits to hear more of a move that is known to be wrong.
const replyPatience = 2 * time.Second

// wrongMove is a move that was taken back.
type wrongMove struct {
	play.Outcome
	move  puzzle.Move
	reply string // in words, or "" if there is none
}

// try judges a legal move, and answers it.
func (a *attempt) try(ctx context.Context, s *solver.Solver, move puzzle.Move) error {
	outcome, err := a.game.Try(ctx, s, move)
	if err != nil {
		return err
	}
	if !outcome.Accepted {
		a.refuse(move, a.lookDeeper(ctx, s, move, outcome))
		return nil
	}
	reply := a.replyText(move, outcome)
	a.before = append(a.before, a.game)
	a.goTo(outcome.Next)
	switch {
	case a.game.Solved():
		a.showTable()
		a.say("Solved! %s", draw.Moves(a.puzzle.Position, a.game.Moves))
		a.solved[a.index] = a.solved[a.index] || !a.spoilt[a.index]
		a.over, a.pause = true, true
	case reply == "":
		a.say("Right. That leaves one of your tiles alone, so you move again.")
		a.showTable(move)
	default:
		a.say("Right. %s", reply)
		a.showTable(outcome.Reply...)
	}
	return nil
}

// lookDeeper returns the outcome of a wrong move looking one move beyond the task, if
// the usual sight falls short of that and the answer comes soon.
func (a *attempt) lookDeeper(ctx context.Context, s *solver.Solver, move puzzle.Move, outcome play.Outcome) play.Outcome {
	game := a.game
	if game.Sight = game.Left + 1; outcome.Value.Outcome != solver.OutcomeOpen || game.Sight == play.Sight(game.Position, game.Left) {
		return outcome
	}
	ctx, cancel := context.WithTimeout(ctx, replyPatience)
	defer cancel()
	if deeper, err := game.Try(ctx, s, move); err == nil {
		return deeper
	}
	return outcome
}

func (a *attempt) replyText(move puzzle.Move, outcome play.Outcome) string {
	if len(outcome.Reply) == 0 {
		return ""
	}
	moved, _ := a.game.Position.Play(move) // it has been tried
	return explain.TurnText(locale.English(), moved, outcome.Reply)
}

func (a *attempt) refuse(move puzzle.Move, outcome play.Outcome) {
	a.wrong, a.spoilt[a.index] = &wrongMove{outcome, move, a.replyText(move, outcome)}, true
	a.say("No: %s", explain.WrongText(locale.English(), a.game, move, outcome))
	if outcome.Revealing {
		a.say("%s’s reply would give the answer away.", a.name(a.player().Other()))
		a.say("Your move is taken back. Try again, or type why to see that reply.")
		return
	}
	if a.wrong.reply != "" {
		a.say("After %v, %s", move, a.wrong.reply)
	}
	a.say("Your move is taken back. Try again, or type why to see the table.")
}

// why shows the last wrong move and its reply and, if it loses, how.
func (a *attempt) why(ctx context.Context, s *solver.Solver) error {
	if a.wrong == nil {
		a.say("There is no wrong move to show.")
		return nil
	}
	moves := slices.Concat([]puzzle.Move{a.wrong.move}, a.wrong.Reply)
	a.show(a.wrong.After, moves...)
	if a.wrong.reply != "" {
		a.say("After %v, %s", a.wrong.move, a.wrong.reply)
	}
	if value := a.wrong.Value; value.Outcome == solver.OutcomeLoss {
		line, err := play.PlayOut(ctx, s, a.game.Position, a.player().Other(), value.In-len(a.wrong.Reply), moves...)
		if err != nil {
			return err
		}
		a.say("%s wins: %s", a.name(a.player().Other()), draw.MovesFrom(a.game.Position, a.player(), len(a.before), line))
	}
	a.say("That is what would follow. Type table to see the game as it stands.")
	return nil
}
