package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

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

func newAnalysisText(p *page, position puzzle.Position, result job.AnalyzeResult, all bool) analysisText {
	a := analysisText{page: p, position: position, result: result, all: all}
	byValue := map[solver.Value][]puzzle.Move{}
	for _, move := range result.Analysis.Moves {
		byValue[move.Value] = append(byValue[move.Value], move.Move)
	}
	for _, value := range slices.Backward(slices.SortedFunc(maps.Keys(byValue), solver.Value.Compare)) {
		a.groups = append(a.groups, valueGroup{value, byValue[value]})
	}
	return a
}

func (a analysisText) print() {
	diagram, legend := a.marked()
	a.out.Printf("%s", diagram.Terminal(draw.TerminalOptions{Colour: a.out.Colour(), Notation: true}))
	if legend != "" {
		a.sayf("On the table, %s.", legend)
	}
	a.out.Printf("\n")
	a.sayf("%s", a.verdict())
	a.moves("Best play: ", draw.Turns(a.position, a.position.ToMove(), 0, a.result.Line))
	if len(a.result.Threats) > 0 {
		a.sayf("%s threatens to win in %d with %s.", a.name(a.position.ToMove().Other()), a.result.ThreatIn, someOf(a.result.Threats))
	}
	if len(a.groups) > 1 || a.all {
		a.out.Printf("\n")
		a.printGroups()
	}
}

func (a analysisText) verdict() string {
	mover, best := a.name(a.position.ToMove()), a.groups[0]
	within := text.Counted(a.result.Max, "move")
	switch {
	case best.Outcome == solver.OutcomeWin:
		return fmt.Sprintf("%s wins in %d with %s.", mover, best.In, someOf(best.moves))
	case best.Outcome == solver.OutcomeUnknown:
		return "Undecided: the time ran out."
	case best.Outcome == solver.OutcomeLoss:
		return fmt.Sprintf("%s wins in %d, whatever %s plays.", a.name(a.position.ToMove().Other()), best.In, mover)
	case len(a.groups) == 1:
		return fmt.Sprintf("Neither player forces a win within %s, whatever %s plays.", within, mover)
	case a.mustDefend():
		return fmt.Sprintf("%s has no forced win within %s, but holds with %s.", mover, within, someOf(best.moves))
	}
	return fmt.Sprintf("%s has no forced win within %s. Most moves hold, but some lose.", mover, within)
}

// mustDefend reports whether the best that the mover can do is to hold, and at most half the moves do.
func (a analysisText) mustDefend() bool {
	return a.groups[0].Outcome == solver.OutcomeOpen && 2*len(a.groups[0].moves) <= len(a.result.Moves)
}

// marked returns the diagram with the few cells marked that matter, and what its marks mean.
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
			diagram, legend = diagram.WithLabel(fmt.Sprintf("+%d", group.In), cells...), "+N marks where a move wins in N"
		case i == 0 && a.mustDefend():
			diagram, legend = diagram.WithLabel("=", cells...), "= marks where a move holds"
		case i == 0 && group.Outcome == solver.OutcomeLoss && len(a.groups) > 1 && len(cells) <= markedCells:
			diagram, legend = diagram.WithLabel(fmt.Sprintf("-%d", group.In), cells...), "-N marks where a move holds out longest"
		case group.Outcome == solver.OutcomeLoss && best.Outcome == solver.OutcomeOpen && !a.mustDefend():
			diagram, legend = diagram.WithLabel(fmt.Sprintf("-%d", group.In), cells...), "-N marks where every move loses, in N at most"
		}
	}
	return diagram, legend
}

// Past these numbers, lists of moves are cut short, and marks would say nothing.
const (
	markedCells      = 8
	listedInSentence = 4
	listedInGroup    = 8
	clausesInGroup   = 6
)

// printGroups lists the moves of each value. The largest group is "the rest", which
// needs no list, unless it is short.
func (a analysisText) printGroups() {
	largest := slices.MaxFunc(a.groups, func(x, y valueGroup) int { return cmp.Compare(len(x.moves), len(y.moves)) })
	cut := false
	for _, group := range a.groups {
		list := strings.Join(text.Names(group.moves), ", ")
		if !a.all && len(group.moves) > listedInGroup {
			clauses := explain.Clauses(locale.English(), group.moves, a.position.Moves())
			if len(clauses) > clausesInGroup {
				clauses, cut = append(clauses[:clausesInGroup], "…"), true
			}
			if list = strings.Join(clauses, "; "); group.Value == largest.Value {
				list, cut = "all the other moves", true
			}
		}
		heading := fmt.Sprintf("%-10s %4d: ", valueHeading(group.Value), len(group.moves))
		a.out.Printf("%s", text.Wrap(heading, strings.Repeat(" ", len(heading)), strings.Fields(list), " "))
	}
	if cut && len(a.groups) > 2 {
		a.out.Printf("--all-moves names every move.\n")
	}
}

func valueHeading(v solver.Value) string {
	switch v.Outcome {
	case solver.OutcomeWin:
		return fmt.Sprintf("Win in %d", v.In)
	case solver.OutcomeLoss:
		return fmt.Sprintf("Lose in %d", v.In)
	case solver.OutcomeOpen:
		return "Hold"
	}
	return "Unknown"
}

// someOf names moves in a sentence: "d4 or h4", or "a1, b1, c1 or 7 other moves".
func someOf(moves []puzzle.Move) string {
	names := text.Names(moves)
	if len(names) > listedInSentence {
		names = append(names[:listedInSentence-1], fmt.Sprintf("%d other moves", len(names)-listedInSentence+1))
	}
	return locale.English().Or(names)
}
