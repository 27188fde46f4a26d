package explain

import (
	"cmp"
	"strings"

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

// ReviewSummary says how a game ended and, if that is known, how it was lost.
func ReviewSummary(say *locale.Words, judged play.Review) []string {
	loser, lost := judged.Loser()
	winner, decided := judged.Game.Winner()
	end := choose(judged.Resigned, "review.resigned", "review.won")
	if !decided {
		winner, end = loser.Other(), choose(lost, "review.forced", "review.unfinished")
	}
	v := voice{Words: say, player: winner}
	said := []string{v.say(end)}
	switch {
	case !lost:
		return said
	case loser == winner:
		return append(said, v.say("review.had-a-win"))
	case judged.LostBy > 0:
		return append(said, v.say("review.lost-by", "move", judged.Moves[judged.LostBy-1].Numbered))
	case judged.LosingMove > 0:
		losing := cmp.Or(judged.Deeper, &judged.Moves[judged.LosingMove-1])
		return append(said, v.say("review.lost-with", "move", losing.Numbered, "n", losing.In, "within", losing.Within))
	}
	return append(said, v.say("review.lost-already"))
}

// FaultText says what a faulty move is worth, and what was better.
func FaultText(say *locale.Words, move play.Move) (worth, better string) {
	v := newVoice(say, move.Before)
	worth = v.say("review.worth."+string(move.Mark), "move", move.Move, "n", cmp.Or(move.In, move.Within))
	return worth, v.say("review.better."+move.Best.Outcome.String(), "moves", Some(say, move.Better), "n", cmp.Or(move.Best.In, move.Within))
}

// FaultCounts sums up a player's faults in a review that looks n moves ahead.
func FaultCounts(say *locale.Words, judged play.Review, player puzzle.Colour, n int) string {
	v, counts := voice{Words: say, player: player}, map[string]int{}
	for _, move := range those(judged.Moves, func(move play.Move) bool { return move.Before.ToMove() == player }) {
		counts[cmp.Or(string(move.Mark), move.Outcome.String())]++
	}
	var parts []string
	for _, kind := range []string{string(solver.MarkBlunder), string(solver.MarkMissedWin), string(solver.MarkSlowerWin), solver.OutcomeUnknown.String()} {
		if counts[kind] > 0 {
			parts = append(parts, v.say("review.count."+kind, "n", counts[kind]))
		}
	}
	return v.say("review.counts", "faults", cmp.Or(strings.Join(parts, ", "), v.say("review.count.none")), "n", n)
}
