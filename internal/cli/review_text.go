package cli

import (
	"fmt"
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

var faultSigns = map[solver.Mark]string{solver.MarkBlunder: "??", solver.MarkMissedWin: "?", solver.MarkSlowerWin: "?!"}

// mostBetterCells is how many better cells a diagram marks. More would bury the move that was played.
const mostBetterCells = 8

// reviewText lays out the review of a game.
type reviewText struct {
	*page
	words *locale.Words
}

// print prints a game with its marks, then each fault, then how the game was lost.
func (p reviewText) print(item pack.Item, result job.ReviewResult) {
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
		p.paragraph(explain.FaultCounts(p.words, judged, player, result.Max))
	}
	for _, sentence := range result.Summary(p.words) {
		p.paragraph(sentence)
	}
}

func (p reviewText) paragraph(sentences string) { p.out.Printf("%s", text.Paragraph(sentences)) }

func (p reviewText) fault(judged play.Review, move play.Move, title string) {
	p.block()
	p.out.Printf("%s\n", p.styled(bold, p.words.Say(title, "move", explain.Numbered(judged, move)+faultSigns[move.Mark], "n", move.Within)))
	diagram, legend := draw.New(move.Before).WithLabel("?", move.Move.To), "review.legend.played"
	if cells := tactics.Cells(move.Better); len(cells) <= mostBetterCells {
		diagram, legend = diagram.WithLabel("!", cells...), "review.legend.better"
		if slices.Contains(cells, move.Move.To) {
			diagram = diagram.WithLabel("!?", move.Move.To)
		}
	}
	p.out.Printf("%s", diagram.Terminal(draw.TerminalOptions{Colour: p.out.Colour(), Notation: true, Say: p.words}))
	p.paragraph(p.words.Say(legend))
	starter, played := judged.Game.Start.ToMove(), move.Turn
	if move.Player() == starter {
		played--
	}
	line, bestPlay := draw.NumberedMoves(move.Before, starter, played, move.Line), p.words.Say("review.best-play")+" "
	worth, better := explain.FaultText(p.words, move)
	if p.paragraph(worth); move.Mark == solver.MarkBlunder {
		p.moves(bestPlay, line)
		line = nil
	}
	p.paragraph(better)
	p.moves(bestPlay, line)
}
