package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// faultWords holds, for each mark, its sign and its name.
var faultWords = map[solver.Mark]struct{ sign, name string }{
	solver.MarkBlunder:   {"??", "blunder"},
	solver.MarkMissedWin: {"?", "missed win"},
	solver.MarkSlowerWin: {"?!", "slower win"},
}

// review prints a game with its marks, then each fault, then how the game was lost.
func (p *page) review(item pack.Item, result job.ReviewResult) {
	judged := result.Review
	p.heading(item)
	p.out.Printf("%s", text.Wrap("", "", markedTurns(judged), "  "))
	for _, move := range judged.Moves {
		if move.Mark != "" {
			p.block()
			p.fault(judged, move)
		}
	}
	p.block()
	for _, player := range []puzzle.Colour{puzzle.Blue, puzzle.Green} {
		p.sayf("%s: %s.", p.name(player), faultCounts(judged, player, result.Max))
	}
	p.sayf("%s", p.outcome(result))
}

func markedTurns(judged play.Review) (turns []string) {
	for _, move := range judged.Moves {
		if move.Turn > len(turns) {
			turns = append(turns, fmt.Sprintf("%d.", move.Turn))
		}
		turns[len(turns)-1] += " " + move.Move.String() + faultWords[move.Mark].sign
	}
	return turns
}

// numbered names a move as a record does: "7. c3", or "7… c3" for the second player.
func numbered(judged play.Review, move play.Move) string {
	if move.Player() == judged.Moves[0].Player() {
		return fmt.Sprintf("%d. %v", move.Turn, move.Move)
	}
	return fmt.Sprintf("%d… %v", move.Turn, move.Move)
}

func (p *page) fault(judged play.Review, move play.Move) {
	words := faultWords[move.Mark]
	p.out.Printf("%s\n", p.styled(bold, fmt.Sprintf("%s%s is a %s.", numbered(judged, move), words.sign, words.name)))
	// Where many moves are better, marks would bury the one that was played.
	diagram, legend := draw.New(move.Before).WithLabel("?", move.Move.To), "? marks the move played"
	if cells := tactics.Cells(move.Better); len(cells) <= markedCells {
		diagram, legend = diagram.WithLabel("!", cells...), legend+", and ! where a better one goes"
		if slices.Contains(cells, move.Move.To) {
			diagram = diagram.WithLabel("!?", move.Move.To)
		}
	}
	p.out.Printf("%s", diagram.Terminal(draw.TerminalOptions{Colour: p.out.Colour(), Notation: true}))
	p.sayf("On the table, %s.", legend)
	starter, played := judged.Moves[0].Player(), move.Turn
	if move.Player() == starter {
		played--
	}
	turns, better := draw.Turns(move.Before, starter, played, move.Line), "held"
	if move.Best.Outcome == solver.OutcomeWin {
		better = fmt.Sprintf("won in %d", move.Best.In)
	}
	switch move.Mark {
	case solver.MarkBlunder:
		p.sayf("%v lets %s win in %d.", move.Move, p.name(move.Player().Other()), move.In)
		p.moves("Best play: ", turns)
		turns = nil
	case solver.MarkSlowerWin:
		p.sayf("%v wins, but in %d.", move.Move, move.In)
	}
	p.sayf("%s could have %s with %s.", p.name(move.Player()), better, someOf(move.Better))
	p.moves("Best play: ", turns)
}

func faultCounts(judged play.Review, player puzzle.Colour, n int) string {
	counts, unknown := map[solver.Mark]int{}, 0
	for _, move := range judged.Moves {
		if move.Player() == player {
			if counts[move.Mark]++; move.Outcome == solver.OutcomeUnknown {
				unknown++
			}
		}
	}
	var parts []string
	for _, mark := range []solver.Mark{solver.MarkBlunder, solver.MarkMissedWin, solver.MarkSlowerWin} {
		if counts[mark] > 0 {
			parts = append(parts, text.Counted(counts[mark], faultWords[mark].name))
		}
	}
	if unknown > 0 {
		parts = append(parts, text.Counted(unknown, "move")+" left undecided by --timeout")
	}
	return cmp.Or(strings.Join(parts, ", "), "no fault, looking "+text.Counted(n, "move")+" ahead")
}

func (p *page) outcome(result job.ReviewResult) string {
	judged := result.Review
	loser, decided := judged.Loser()
	if !decided {
		return "The game is not finished."
	}
	winner := p.name(loser.Other())
	sentence := winner + " won."
	if result.Winner == "" {
		sentence = "The game is not finished, but " + winner + " has a forced win."
	}
	switch {
	case result.LosingMove > 0:
		sentence += fmt.Sprintf(" %s lost the game with %s.", p.name(loser), p.styled(bold, numbered(judged, judged.Moves[result.LosingMove-1])))
	case result.LostBy > 0:
		sentence += fmt.Sprintf(" %s lost the game with %s at the latest. That mistake lies more than %s deep: try --max %d.",
			p.name(loser), p.styled(bold, numbered(judged, judged.Moves[result.LostBy-1])), text.Counted(result.Max, "move"), result.Max+1)
	}
	return sentence
}
