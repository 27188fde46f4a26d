package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
	"github.com/fivefive-puzzles/fivefive/internal/game/ply"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// triesShown is how many groups of tries the text shows, unless asked for all.
const triesShown = 6

// Text returns the analysis for a person.
func (a *Analysis) Text(allTries bool) string {
	var out page
	out.say(0, "%s wins in %d. %s", draw.Name(a.attacker()), a.report.WinIn, a.uniqueness())
	out.say(0, "Difficulty %d of 5.%s", a.Difficulty, unlessEmpty(" Themes: ", strings.Join(a.Themes, ", "), "."))
	out.heading("Key")
	out.say(1, "%s", a.keyText())
	if a.Kind != KeyWins {
		out.heading("Defences")
		a.writeDefences(&out)
	}
	if len(a.Tries) > 0 {
		out.heading("Tries")
		a.writeTries(&out, allTries)
	}
	out.heading("Main line")
	out.say(1, "%s", draw.Line(a.position, a.Line))
	return out.String()
}

func (a *Analysis) uniqueness() string {
	switch {
	case a.report.Unique == puzzle.LevelNone:
		return fmt.Sprintf("There are %d keys: %s.", len(a.report.Keys), phrase(a.report.Keys, a.position.Moves()))
	case a.report.WinIn <= 2:
		return "There is one key."
	case a.report.Unique == puzzle.LevelKey:
		return "There is one key, but every line has a dual after it."
	case a.report.Unique == puzzle.LevelLine:
		return "There is one key, and one way on along the main line."
	}
	return "There is one key, and one way on after every longest defence."
}

func (a *Analysis) keyText() string {
	said, before := fmt.Sprintf("1. %v! ", a.Key), a.position
	if a.SecondMove != nil {
		before, _ = a.position.Play(a.Key) // Analyse has played it
		said += fmt.Sprintf("leaves the tile on %v alone, so %s moves again: 2. %v ",
			before.Stranded()[0].Cell, draw.Name(a.attacker()), *a.SecondMove)
	}
	if a.Kind == KeyWins {
		line := a.keyed.Line()
		return said + fmt.Sprintf("completes the line from %v to %v.", line[0], line[len(line)-1])
	}
	if danger := ply.Cells(ply.DirectThreats(before)); len(danger) > 0 {
		said += fmt.Sprintf("meets %s's threat on %s, and ", a.defender(), text.Join(danger, " and "))
	}
	return said + a.threatText() + a.strandedText()
}

func (a *Analysis) threatText() string {
	switch {
	case a.Threat == nil:
		return "is a waiting move: it threatens nothing, but every reply loses."
	case a.Threat.WinIn == 1:
		return threatToComplete(a.Threat.Moves) + "."
	}
	return fmt.Sprintf("threatens to win in %d more moves, starting with %s.", a.Threat.WinIn, phrase(a.Threat.Moves, nil))
}

func threatCells(threats []puzzle.Move) []string {
	return slices.Sorted(slices.Values(text.Names(ply.Cells(threats))))
}

func threatToComplete(threats []puzzle.Move) string {
	cells := threatCells(threats)
	if len(threats) == 1 && threats[0].String() != cells[0] {
		return fmt.Sprintf("threatens to win with %v", threats[0])
	}
	return "threatens to win on " + either(cells)
}

func (a *Analysis) strandedText() string {
	var cells []string
	for _, tile := range a.keyed.Stranded() {
		if tile.Colour != a.attacker() {
			cells = append(cells, tile.Cell.String())
		}
	}
	if len(cells) == 0 {
		return ""
	}
	return fmt.Sprintf(" %s must move a stranded tile: %s.", a.defender(), either(cells))
}

func (a *Analysis) defender() string { return draw.Name(a.attacker().Other()) }

func (a *Analysis) writeDefences(out *page) {
	if a.Threat != nil && len(a.Defences) == 0 {
		out.say(1, "There is none: no move stops the threat.")
		return
	}
	others, parrying := a.Ignoring, false
	for i, v := range a.Defences {
		if a.minor(v) {
			others += v.size()
			continue
		}
		switch {
		case a.Threat == nil || v.Parries:
		case i == 0:
			out.say(1, "No move stops every threat. These stop some:")
		case parrying:
			out.say(1, "These stop only some of the threats:")
		}
		parrying = v.Parries
		out.say(1, "%d… %s", a.played, a.defenceText(v))
		out.say(3, "%s", a.answerText(v))
	}
	if others > 0 {
		out.say(1, "Anything else (%s) allows the threat.", counted(others, "reply", "replies"))
	}
}

// minor reports whether a variation is not worth a reader's time: it is off the main
// line, has a dual, and fails to parry a threat that can be parried.
func (a *Analysis) minor(v Variation) bool {
	return a.Defences[0].Parries && !v.Parries && v.Dual && !slices.Equal(v.Line, a.Line[a.played:])
}

func (a *Analysis) defenceText(v Variation) string {
	var parts []string
	if len(v.Moves) > 0 {
		said := phrase(v.Moves, a.keyed.Moves())
		if len(v.Moves) > mostSpelt {
			said += fmt.Sprintf(" (%d moves)", len(v.Moves))
		}
		parts = append(parts, said)
	}
	if count := len(v.DoubleMoves); count > 0 {
		first := text.Join(v.DoubleMoves[0], " ")
		if count == 1 {
			parts = append(parts, "the double move "+first)
		} else {
			parts = append(parts, fmt.Sprintf("%d double moves, such as %s", count, first))
		}
	}
	return strings.Join(parts, ", or ")
}

func (a *Analysis) answerText(v Variation) string {
	turns := draw.Turns(a.keyed, a.attacker(), a.played, v.Line)
	said := strings.Join(turns[1:], " ")
	if v.size() > 1 && v.WinIn > 1 {
		said = fmt.Sprintf("%d. %v, as in %s", a.played+1, v.Answer, strings.Join(turns, " "))
	}
	switch {
	case !v.Dual:
		return said
	case len(v.others) > 0:
		return said + fmt.Sprintf(" (dual: %d. %s)", a.played+1, phrase(v.others, nil))
	}
	return said + " (each has a dual)"
}

func (a *Analysis) writeTries(out *page, all bool) {
	groups := groupTries(a.Tries)
	for i, group := range groups {
		if i == triesShown && !all {
			out.say(1, "And %s, which --all-tries shows.", counted(len(slices.Concat(groups[i:]...)), "more try", "more tries"))
			return
		}
		try := group[0]
		said := fmt.Sprintf("1. %v? ", try.Move)
		if len(try.Threats) > 0 {
			said += threatToComplete(try.Threats) + ", but "
		} else {
			said += "fails to "
		}
		out.say(1, "%s%s", said, refutationText(try.Refutation, try.Loses, a.defender()))
		if len(group) > 1 {
			var others []puzzle.Move
			for _, other := range group[1:] {
				others = append(others, other.Move)
			}
			out.say(3, "Likewise %s.", phrase(others, without(a.position.Moves(), []puzzle.Move{try.Move})))
		}
	}
}

func refutationText(turn []puzzle.Move, wins bool, defender string) string {
	said := "1… " + text.Join(turn, " ") + "!"
	if len(turn) > 1 {
		said = "the double move " + said
	}
	if wins {
		said += " (" + defender + " wins)"
	}
	return said
}

// groupTries gathers the tries that make the same threat and have the same refutation.
func groupTries(tries []Try) (groups [][]Try) {
	for _, try := range tries {
		i := slices.IndexFunc(groups, func(group []Try) bool {
			first := group[0]
			return slices.Equal(first.Refutation, try.Refutation) && slices.Equal(threatCells(first.Threats), threatCells(try.Threats))
		})
		if i < 0 {
			groups = append(groups, []Try{try})
		} else {
			groups[i] = append(groups[i], try)
		}
	}
	return groups
}

// Text returns the judgement for a person.
func (j *Judgement) Text() string {
	var out page
	switch j.Verdict {
	case Illegal:
		out.say(0, "%v is illegal: %s.", j.Move, j.Rule)
	case Wins:
		out.say(0, "1. %v! wins in %d.", j.Move, j.WinIn)
	case Slower:
		out.say(0, "1. %v wins, but more slowly: in %d, not %d.", j.Move, j.WinIn, j.n)
	case Fails:
		out.say(0, "1. %v? fails%s", j.Move, j.failure())
	case Undecided:
		out.say(0, "1. %v does not win within %d%s", j.Move, j.n, j.obstacle())
		out.say(0, "Whether it wins in %d is not known: the effort of %s ran out. --effort allows more.", j.n+1, j.Effort)
	}
	if len(j.Line) > 1 {
		out.say(1, "%s", draw.Line(j.position, j.Line))
	}
	return out.String()
}

func (j *Judgement) reply() string {
	return refutationText(j.Refutation, j.Loses, draw.Name(j.position.ToMove().Other()))
}

func (j *Judgement) obstacle() string {
	if len(j.Refutation) == 0 {
		return "."
	}
	return ", because of " + j.reply()
}

func (j *Judgement) failure() string {
	attacker := j.position.ToMove()
	switch {
	case j.Loses:
		return " to " + j.reply()
	case len(j.Refutation) == 0:
		return fmt.Sprintf(": %s moves again, but no second move wins within %d in all.", draw.Name(attacker), j.NoWinWithin)
	}
	return fmt.Sprintf(" to %s It does not win within %d, nor within %d.", j.reply(), j.n, j.NoWinWithin)
}
