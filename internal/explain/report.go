package explain

import (
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// triesShown is how many groups of tries the text shows, unless asked for all.
const triesShown = 6

// Past these sizes, moves are counted and not named.
const (
	mostHolding = 12  // moves that hold, where most moves do
	longestList = 100 // bytes in a list of moves
	mostCells   = 6   // cells that they go to
)

// Summary says in a sentence what the solver found for the player to move, when asked
// for a save or for a win. It returns "" if nothing was settled.
func Summary(say *locale.Words, p puzzle.Position, found solver.Result, save bool) string {
	v := newVoice(say, p)
	switch {
	case found.WinIn > 0:
		return v.say("summary.win", "n", found.WinIn)
	case found.SaveIn > 0:
		return v.say("summary.save", "n", found.SaveIn)
	case found.NoWinWithin > 0 && save:
		return v.say("summary.no-save", "n", found.NoWinWithin)
	case found.NoWinWithin > 0:
		return v.say("summary.none", "n", found.NoWinWithin)
	}
	return ""
}

// Text returns the analysis for a terminal.
func (a *Analysis) Text(say *locale.Words, allTries bool) string {
	var out layout
	v := newVoice(say, a.position)
	out.paragraph(0, Summary(say, a.position, a.report.Result, false), a.uniqueness(v))
	out.heading(v.say("heading.idea"))
	out.paragraph(1, a.brief(say).Idea)
	if a.Kind == KeySaves {
		out.heading(v.say("heading.threat"))
		out.paragraph(1, v.danger(a.position, a.Threat, a.report.SaveIn))
	}
	out.heading(v.say("heading.key"))
	out.paragraph(1, a.keyText(v))
	if a.Kind == KeyThreat || a.Kind == KeyWaiting {
		out.heading(v.say("heading.defences"))
		for _, note := range a.variationNotes(v, len(a.Defences)) {
			out.paragraph(1, note.Text)
		}
	}
	if len(a.Tries) > 0 {
		out.heading(v.say("heading.tries"))
		a.writeTries(&out, v, allTries)
	}
	if a.Kind != KeySaves {
		out.heading(v.say("heading.line"))
		out.paragraph(1, draw.Moves(a.position, a.Line))
		out.paragraph(1, a.walkText(v))
	}
	a.writeGrade(&out, v)
	return out.String()
}

func (a *Analysis) uniqueness(v voice) string {
	switch {
	case a.Kind == KeySaves && a.report.Holds:
		return v.say("unique.holds", "n", a.report.SaveIn+1)
	case a.Kind == KeySaves:
		return v.say("unique.delays", "n", a.report.SaveIn+1)
	case a.report.Unique == puzzle.LevelNone:
		return v.say("unique.none", "n", len(a.report.Keys), "moves", v.phrase(a.report.Keys, a.position.Moves()))
	case a.report.WinIn <= 2:
		return v.say("unique.short")
	}
	return v.say("unique." + a.report.Unique.String())
}

func (a *Analysis) writeTries(out *layout, v voice, all bool) {
	groups := groupTries(a.Tries)
	for i, group := range groups {
		if i == triesShown && !all {
			out.paragraph(1, v.say("try.more", "n", len(slices.Concat(groups[i:]...))))
			return
		}
		out.paragraph(1, a.tryText(v, "try.tempts", group[0]))
		var moves []puzzle.Move
		for _, try := range group {
			moves = append(moves, try.Move)
		}
		if len(moves) > 1 {
			out.paragraph(3, v.say("try.likewise", "moves", v.phrase(moves[1:], without(a.position.Moves(), moves[:1]))))
		}
	}
}

// groupTries gathers the tries that are worth the same, and meet the same play. Unless they
// lose, they also make the same threat.
func groupTries(tries []Try) (groups [][]Try) {
	for _, try := range tries {
		i := slices.IndexFunc(groups, func(group []Try) bool {
			first := group[0]
			return first.WinIn == try.WinIn && slices.Equal(first.sequel(), try.sequel()) &&
				(try.LossIn > 0 || slices.Equal(threatCells(first.Threats), threatCells(try.Threats)))
		})
		if i < 0 {
			groups = append(groups, []Try{try})
		} else {
			groups[i] = append(groups[i], try)
		}
	}
	return groups
}

func (a *Analysis) writeGrade(out *layout, v voice) {
	out.heading(v.Say("game.difficulty", "n", a.Difficulty))
	for _, reason := range a.reasons {
		out.paragraph(1, reason.Say(v.Words))
	}
	var titles []string
	for _, name := range a.Themes {
		titles = append(titles, strings.ToLower(analyze.Title(v.Words, name)))
	}
	if len(titles) > 0 {
		out.paragraph(1, v.say("themes", "themes", strings.Join(titles, ", ")))
	}
}

// Text returns the danger for a terminal. It follows the [Summary].
func (d *Danger) Text(say *locale.Words) string {
	var out layout
	v, legal := newVoice(say, d.position), d.position.Moves()
	out.paragraph(0, v.danger(d.position, d.Threat, d.depth))
	switch {
	case len(d.Losing) == 0:
		out.paragraph(0, v.say("danger.all-hold", "n", d.depth))
		return out.String()
	case len(d.Holding) == 0:
		out.paragraph(0, v.say("danger.lost", "n", d.Losing[0].In))
	case len(d.Holding) > max(len(legal)/2, mostHolding):
		out.paragraph(0, v.say("danger.most-hold", "count", len(d.Holding), "all", len(legal), "n", d.depth))
	default:
		out.heading(v.say("heading.holding", "n", d.depth))
		out.paragraph(1, v.counted(d.Holding, legal))
	}
	out.heading(v.say("heading.losing"))
	for _, losses := range d.Losing {
		moves, count := v.counted(losses.Moves, legal), len(losses.Moves)
		if len(d.Losing) == 1 && count > max(mostNamed, len(d.Holding)) && count < len(legal) {
			moves = v.say("moves.others", "n", count)
		}
		out.paragraph(1, v.say("danger.losses", "n", losses.In, "moves", moves))
		out.paragraph(3, v.loses(d.position, losses.Punishment, losses.In))
	}
	return out.String()
}

// Text returns the judgement for a terminal.
func (j *Judgement) Text(say *locale.Words) string {
	var out layout
	v := newVoice(say, j.step.Before)
	switch {
	case j.Ruling == Illegal:
		out.paragraph(0, say.Tell(j.illegal)+".")
	case j.Ruling == Wins || j.Ruling == Slower && !j.missesWin:
		out.paragraph(0, v.say("move.wins", "move", j.Move, "n", j.WinIn))
	case j.Ruling == Slower:
		out.paragraph(0, v.say("move.slower", "move", j.Move, "n", j.WinIn, "task", j.n))
	case len(j.Punishment) > 0:
		out.paragraph(0, v.loses(j.step.Before, j.Punishment, j.In))
	case j.Ruling == Undecided:
		out.paragraph(0, v.say("move.neither", "move", j.Move, "n", j.n))
		out.paragraph(0, v.say("move.undecided", "n", j.n+1, "effort", j.Effort))
	default:
		out.paragraph(0, j.openText(v))
		out.paragraph(0, v.say("move.open", "n", j.NoLossWithin))
	}
	if len(j.Line) > 1 {
		out.paragraph(1, draw.Moves(j.step.Before, j.Line))
	}
	return out.String()
}

// openText says what comes of a move that neither wins nor loses.
func (j *Judgement) openText(v voice) string {
	switch {
	case !j.missesWin:
		return v.say("move.holds", "move", j.Move, "n", j.NoLossWithin)
	case len(j.Refutation) == 0:
		return v.say("move.again", "move", j.Move, "n", j.NoWinWithin)
	}
	return v.say("move.fails", "move", j.Move, "reply", v.turn(j.Refutation, 1), "n", j.NoWinWithin)
}
