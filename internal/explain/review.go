package explain

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Numbered names a move as a record does: "7. c3", or "7… c3" for the second player.
func Numbered(judged play.Review, move play.Move) string {
	if move.Player() == judged.Game.Start.ToMove() {
		return fmt.Sprintf("%d. %v", move.Turn, move.Move)
	}
	return fmt.Sprintf("%d… %v", move.Turn, move.Move)
}

// ReviewSummary says how a game ended and, if that is known, how it was lost.
func ReviewSummary(say *locale.Words, judged play.Review) []string {
	loser, lost := judged.Loser()
	winner, decided := judged.Game.Winner()
	if !decided {
		winner = loser.Other()
	}
	v, end := voice{Words: say, player: winner}, choose(lost, "review.forced", "review.unfinished")
	if decided {
		end = choose(judged.Game.Result.Resigned, "review.resigned", "review.won")
	}
	said := []string{v.say(end)}
	switch losing := judged.Losing; {
	case !lost:
	case loser == winner:
		said = append(said, v.say("review.had-a-win"))
	case losing == nil:
		said = append(said, v.say("review.lost-already"))
	case losing.Mark == solver.MarkBlunder:
		said = append(said, v.say("review.lost-with", "move", Numbered(judged, *losing), "in", losing.In, "n", losing.Within))
	default:
		said = append(said, v.say("review.lost-by", "move", Numbered(judged, *losing)))
	}
	return said
}

// FaultText says what a faulty move is worth, and what was better.
func FaultText(say *locale.Words, move play.Move) (worth, better string) {
	v := newVoice(say, move.Before)
	worth = v.say("review.worth."+string(move.Mark), "move", move.Move, "n", cmp.Or(move.In, move.Within))
	return worth, v.say("review.better."+move.Best.Outcome.String(), "moves", v.some(move.Better), "n", cmp.Or(move.Best.In, move.Within))
}

// FaultCounts sums up a player's faults in a review that looks n moves ahead.
func FaultCounts(say *locale.Words, judged play.Review, player puzzle.Colour, n int) string {
	v, counts := voice{Words: say, player: player}, map[solver.Mark]int{}
	for _, move := range judged.Moves {
		if move.Player() == player && move.Outcome == solver.OutcomeUnknown {
			counts["unknown"]++
		} else if move.Player() == player {
			counts[move.Mark]++
		}
	}
	var parts []string
	for _, mark := range []solver.Mark{solver.MarkBlunder, solver.MarkMissedWin, solver.MarkSlowerWin, "unknown"} {
		if counts[mark] > 0 {
			parts = append(parts, v.say("review.count."+string(mark), "n", counts[mark]))
		}
	}
	return v.say("review.counts", "faults", cmp.Or(strings.Join(parts, ", "), v.say("review.count.none")), "n", n)
}
