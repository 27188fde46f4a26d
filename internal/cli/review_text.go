package cli

import (
	"fmt"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

var faultSigns = map[solver.Mark]string{solver.MarkBlunder: "??", solver.MarkMissedWin: "?", solver.MarkSlowerWin: "?!"}

// mostBetterCells is how many better cells a diagram marks. More would bury the move that was played.
const mostBetterCells = 8

// review prints a game with its marks, then each fault, then how the game was lost.
func (p *page) review(item pack.Item, result job.ReviewResult) {
	judged := result.Review
	p.heading(item)
	var turns []string
	for _, move := range judged.Moves {
		if move.Turn > len(turns) {
			turns = append(turns, fmt.Sprintf("%d.", move.Turn))
		}
		turns[len(turns)-1] += " " + move.Move.String() + faultSigns[move.Mark]
	}
	p.moves("", turns)
	for _, move := range judged.Moves {
		if judged.Deeper() && move.Place == judged.Losing.Place {
			p.fault(judged, *judged.Losing, "review.deeper")
		} else if move.Mark != "" {
			p.fault(judged, move, "review.mark."+string(move.Mark))
		}
	}
	p.block()
	for _, player := range []puzzle.Colour{puzzle.Blue, puzzle.Green} {
		p.sayf("%s", explain.FaultCounts(p.say, judged, player, result.Max))
	}
	for _, sentence := range result.Summary(p.say) {
		p.sayf("%s", sentence)
	}
}

func (p *page) fault(judged play.Review, move play.Move, title string) {
	p.block()
	p.out.Printf("%s\n", p.styled(bold, p.say.Say(title, "move", explain.Numbered(judged, move)+faultSigns[move.Mark], "n", move.Within)))
	diagram, legend := draw.New(move.Before).WithLabel("?", move.Move.To), "review.legend.played"
	if cells := tactics.Cells(move.Better); len(cells) <= mostBetterCells {
		diagram, legend = diagram.WithLabel("!", cells...), "review.legend.better"
		if slices.Contains(cells, move.Move.To) {
			diagram = diagram.WithLabel("!?", move.Move.To)
		}
	}
	p.diagram(diagram, true)
	p.sayf("%s", p.say.Say(legend))
	starter, played := judged.Game.Start.ToMove(), move.Turn
	if move.Player() == starter {
		played--
	}
	line, bestPlay := draw.NumberedMoves(move.Before, starter, played, move.Line), p.say.Say("review.best-play")+" "
	worth, better := explain.FaultText(p.say, move)
	if p.sayf("%s", worth); move.Mark == solver.MarkBlunder {
		p.moves(bestPlay, line)
		line = nil
	}
	p.sayf("%s", better)
	p.moves(bestPlay, line)
}
