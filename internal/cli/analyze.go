package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func analyzeCommand() *cli.Command {
	var q query
	var all bool
	depth := maxFlag(&q.Max)
	depth.Usage = "look `N` moves ahead"
	return &cli.Command{
		Name:      "analyze",
		Aliases:   []string{"analyse"},
		Usage:     "give the value of every move: which win, which hold and which lose",
		ArgsUsage: "INPUT…",
		Description: describe(`A move holds, or is "open", if neither player then forces a win within N moves.
A move that --timeout leaves undecided is "unknown", and exits with 3.`,
			"fivefive analyze simple:b:///4GGG/4BG/3BBGB/5B",
			"fivefive analyze --max 2 --json positions.txt"),
		Flags: q.flags(depth, boolFlag("all-moves", "name every move, however long the lists", &all)),
		Action: answering(&q, job.Analyze, func(p *page, item pack.Item, result job.AnalyzeResult) {
			p.heading(item)
			analysisText{p, item.Puzzle.Position, result, all, groupByValue(result.Moves)}.print()
		}),
	}
}

// analysisText is what analyze says to a person about one position.
type analysisText struct {
	*page
	position puzzle.Position
	result   job.AnalyzeResult
	all      bool
	// groups holds the moves by their value, the best first.
	groups []valueGroup
}

type valueGroup struct {
	solver.Value
	moves []puzzle.Move
}

func groupByValue(moves []solver.MoveValue) (groups []valueGroup) {
	byValue := map[solver.Value][]puzzle.Move{}
	for _, move := range moves {
		byValue[move.Value] = append(byValue[move.Value], move.Move)
	}
	for _, value := range slices.Backward(slices.SortedFunc(maps.Keys(byValue), solver.Value.Compare)) {
		groups = append(groups, valueGroup{value, byValue[value]})
	}
	return groups
}

func (a analysisText) print() {
	diagram, legend := a.marked()
	a.diagram(diagram, true)
	if legend != "" {
		a.paragraph(a.say.Say("answer.analyze.legend", "legend", a.say.Say("answer.analyze.mark."+legend, "moves", a.counted(a.result.Max))))
	}
	a.out.Printf("\n")
	a.paragraph(a.verdict())
	a.moves(a.say.Say("answer.analyze.best"), draw.NumberedMoves(a.position, a.position.ToMove(), 0, a.result.Line))
	if len(a.result.Threats) > 0 {
		a.paragraph(a.say.Say("answer.analyze.threat", "player", a.name(a.position.ToMove().Other()), "n", a.result.ThreatIn, "moves", explain.Some(a.say, a.result.Threats)))
	}
	if len(a.groups) > 1 || a.all {
		a.out.Printf("\n")
		a.printGroups()
	}
}

func (a analysisText) verdict() string {
	best, sentence := a.groups[0], "analyze.mostly"
	switch {
	case best.Outcome == solver.OutcomeUnknown:
		sentence = "undecided"
	case best.Outcome != solver.OutcomeOpen:
		sentence = "analyze." + best.Outcome.String()
	case len(a.groups) == 1:
		sentence = "analyze.quiet"
	case a.mustDefend():
		sentence = "analyze.defend"
	}
	return a.say.Say("answer."+sentence, "player", a.name(a.position.ToMove()), "other", a.name(a.position.ToMove().Other()),
		"n", best.In, "moves", a.counted(a.result.Max), "keys", explain.Some(a.say, best.moves))
}

// mustDefend reports whether the best that the mover can do is to hold, and at most half the moves do.
func (a analysisText) mustDefend() bool {
	return a.groups[0].Outcome == solver.OutcomeOpen && 2*len(a.groups[0].moves) <= len(a.result.Moves)
}

// marked returns the diagram with the few cells marked that matter, and the kind of its marks.
// A cell is judged by the best move that goes there.
func (a analysisText) marked() (diagram draw.Diagram, legend string) {
	diagram = draw.New(a.position)
	judged, best := map[puzzle.Cell]bool{}, a.groups[0]
	for i, group := range a.groups {
		cells := slices.DeleteFunc(tactics.Cells(group.moves), func(cell puzzle.Cell) bool { return judged[cell] })
		for _, cell := range cells {
			judged[cell] = true
		}
		switch {
		case len(cells) == 0:
		case group.Outcome == solver.OutcomeWin:
			diagram, legend = diagram.WithLabel(fmt.Sprintf("+%d", group.In), cells...), "win"
		case i == 0 && a.mustDefend():
			diagram, legend = diagram.WithLabel("=", cells...), "open"
		case i == 0 && group.Outcome == solver.OutcomeLoss && len(a.groups) > 1 && len(cells) <= markedCells:
			diagram, legend = diagram.WithLabel(fmt.Sprintf("-%d", group.In), cells...), "longest"
		case group.Outcome == solver.OutcomeLoss && best.Outcome == solver.OutcomeOpen && !a.mustDefend():
			diagram, legend = diagram.WithLabel(fmt.Sprintf("-%d", group.In), cells...), "loss"
		}
	}
	return diagram, legend
}

// Past these numbers, lists of moves are cut short, and marks would say nothing.
const (
	markedCells    = 8
	listedInGroup  = 8
	clausesInGroup = 6
)

// printGroups lists the moves of each value. The largest group is "the rest", which
// needs no list, unless it is short.
func (a analysisText) printGroups() {
	largest := slices.MaxFunc(a.groups, func(x, y valueGroup) int { return cmp.Compare(len(x.moves), len(y.moves)) })
	cut := false
	for _, group := range a.groups {
		list := strings.Join(text.Names(group.moves), ", ")
		if !a.all && len(group.moves) > listedInGroup {
			clauses := explain.Clauses(a.say, group.moves, a.position.Moves())
			if len(clauses) > clausesInGroup {
				clauses, cut = append(clauses[:clausesInGroup], "…"), true
			}
			if list = strings.Join(clauses, "; "); group.Value == largest.Value {
				list, cut = a.say.Say("answer.analyze.rest"), true
			}
		}
		heading := a.say.Say("answer.of", "text", "", "name",
			fmt.Sprintf("%-11s %4d", a.say.Say("answer.analyze.value."+group.Outcome.String(), "n", cmp.Or(group.In, a.result.Max)), len(group.moves)))
		a.out.Printf("%s", text.Wrap(heading, indent(heading), strings.Split(list, " "), " "))
	}
	if cut && len(a.groups) > 2 {
		a.out.Printf("%s\n", a.say.Say("answer.analyze.all"))
	}
}
