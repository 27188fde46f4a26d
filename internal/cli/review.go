package cli

import (
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func reviewCommand() *cli.Command {
	q := query{Request: job.Request{Max: solver.DefaultMax}, in: inputFlags{pack.Options{Games: true}}}
	return &cli.Command{
		Name:      "review",
		Usage:     "go through played games, and mark blunders and missed wins",
		ArgsUsage: "FILE…",
		Description: describe(`A FILE holds games as their moves, such as "1. a1 b1 2. b2 c3"; - is standard
input. Each faulty move is shown with the better one, and the move that lost the
game is named. --timeout is for each move.`,
			"fivefive review game.txt",
			"fivefive review --max 4 --first green game.txt"),
		Flags:  q.flags(numberFlag("max", "look `N` moves ahead", &q.Max, 1, puzzle.MaxWinIn)),
		Action: answering(&q, job.Review, (*page).review),
	}
}

var faultSigns = map[solver.Mark]string{solver.MarkBlunder: "??", solver.MarkMissedWin: "?", solver.MarkSlowerWin: "?!"}

// mostBetterCells is how many better cells a diagram marks. More would bury the move that was played.
const mostBetterCells = 8

// review prints a game with its marks, then each fault, then how the game was lost.
func (p *page) review(item pack.Item, result job.ReviewResult) {
	judged := result.Review
	p.heading(item)
	if starter := judged.Game.Start.ToMove(); starter == puzzle.Green {
		p.paragraph(p.say.Say("review.starts", "player", p.name(starter)))
	}
	var turns []string
	for _, move := range judged.Moves {
		if move.Turn > len(turns) {
			turns = append(turns, fmt.Sprintf("%d.", move.Turn))
		}
		turns[len(turns)-1] += " " + move.Move.String() + faultSigns[move.Mark]
	}
	p.moves("", turns)
	for i, move := range judged.Moves {
		if judged.Deeper != nil && i+1 == judged.LosingMove {
			p.fault(judged, *judged.Deeper, "review.deeper")
		} else if move.Mark != "" {
			p.fault(judged, move, "review.mark."+string(move.Mark))
		}
	}
	p.block()
	for _, player := range []puzzle.Colour{puzzle.Blue, puzzle.Green} {
		p.paragraph(explain.FaultCounts(p.say, judged, player, result.Max))
	}
	for _, sentence := range explain.ReviewSummary(p.say, judged) {
		p.paragraph(sentence)
	}
}

func (p *page) fault(judged play.Review, move play.Move, title string) {
	p.block()
	p.out.Printf("%s\n", p.styled(bold, p.say.Say(title, "move", move.Numbered+faultSigns[move.Mark], "n", move.Within)))
	diagram, legend := draw.New(move.Before).WithLabel("?", move.Move.To), "review.legend.played"
	if cells := tactics.Cells(move.Better); len(cells) <= mostBetterCells {
		diagram, legend = diagram.WithLabel("!", cells...), "review.legend.better"
		if slices.Contains(cells, move.Move.To) {
			diagram = diagram.WithLabel("!?", move.Move.To)
		}
	}
	p.diagram(diagram, true)
	p.paragraph(p.say.Say(legend))
	starter, played := judged.Game.Start.ToMove(), move.Turn
	if move.Before.ToMove() == starter {
		played--
	}
	line, bestPlay := draw.NumberedMoves(move.Before, starter, played, move.Line), p.say.Say("review.best-play")+" "
	worth, better := explain.FaultText(p.say, move)
	if p.paragraph(worth); move.Mark == solver.MarkBlunder {
		p.moves(bestPlay, line)
		line = nil
	}
	p.paragraph(better)
	p.moves(bestPlay, line)
}
