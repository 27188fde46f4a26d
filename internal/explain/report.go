package explain

import (
	"regexp"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/analyze"
)

// triesShown is how many groups of tries the text shows, unless asked for all.
const triesShown = 6

// moveNumber matches the number of a move, which is kept on one text line with it.
var moveNumber = regexp.MustCompile(`((?:^| )\d+[.…]) ([a-z_]+\d)`)

// paragraph wraps some sentences for a terminal, hanging under an indent.
func paragraph(indent string, sentences ...string) string {
	const glue = "\x00"
	words := strings.FieldsFunc(moveNumber.ReplaceAllString(join(sentences...), "$1"+glue+"$2"), func(letter rune) bool { return letter == ' ' })
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, glue, " ")
	}
	return text.Wrap(indent, indent+indent, words, " ")
}

// section sets some paragraphs under a heading, unless there are none.
func section(heading string, paragraphs ...string) (set string) {
	for _, each := range paragraphs {
		set += paragraph("  ", each)
	}
	if set == "" {
		return ""
	}
	return "\n" + heading + "\n" + set
}

// Summary says in a line of text what the solver found for the player to move, when asked
// for a save or for a win. It returns "" if nothing was settled.
func Summary(say *locale.Words, p puzzle.Position, found solver.Result, save bool) string {
	return paragraph("", newVoice(say, p).summary(found, save))
}

func (v voice) summary(found solver.Result, save bool) string {
	switch {
	case found.WinIn > 0:
		return v.say("summary.win", "n", found.WinIn)
	case found.SaveIn > 0:
		return v.say("summary.save", "n", found.SaveIn)
	case found.NoWinWithin > 0:
		return v.say(choose(save, "summary.no-save", "summary.none"), "n", found.NoWinWithin)
	}
	return ""
}

// Text returns the analysis for a terminal.
func (a *Analysis) Text(say *locale.Words, allTries bool) string {
	v := newVoice(say, a.position)
	var threat, line, defences, grade, themes []string
	if a.Kind == KeySaves {
		threat = []string{v.danger(a.position, a.Threat, a.report.SaveIn)}
	} else {
		line = []string{draw.Moves(a.position, a.Line), a.walkText(v)}
	}
	for _, note := range a.variationNotes(v, len(a.Defences)) {
		defences = append(defences, note.Text)
	}
	for _, reason := range a.reasons {
		grade = append(grade, reason.Say(say))
	}
	for _, name := range a.Themes {
		themes = append(themes, strings.ToLower(analyze.Title(say, name)))
	}
	if len(themes) > 0 {
		grade = append(grade, v.say("themes", "themes", strings.Join(themes, ", ")))
	}
	return paragraph("", v.summary(a.report.Result, false), a.uniqueness(v)) +
		section(v.say("heading.idea"), a.brief(say).Idea) +
		section(v.say("heading.threat"), threat...) +
		section(v.say("heading.key"), a.keyText(v, true)) +
		section(v.say("heading.defences"), defences...) +
		section(v.say("heading.tries"), a.triesText(v, allTries)...) +
		section(v.say("heading.line"), line...) +
		section(v.Say("game.difficulty", "n", a.Difficulty), grade...)
}

func (a *Analysis) uniqueness(v voice) string {
	switch {
	case a.Kind == KeySaves:
		return v.say(choose(a.report.Holds, "unique.holds", "unique.delays"), "n", a.report.SaveIn+1)
	case a.report.Unique == puzzle.LevelNone:
		return v.say("unique.none", "n", len(a.report.Keys), "moves", v.phrase(a.report.Keys, a.position.Moves()))
	}
	return v.say("unique." + choose(a.report.WinIn <= 2, "short", a.report.Unique.String()))
}

// triesText returns a paragraph for each group of tries.
func (a *Analysis) triesText(v voice, all bool) (paragraphs []string) {
	left := len(a.Tries)
	for i, group := range groupTries(a.Tries) {
		if i == triesShown && !all {
			return append(paragraphs, v.say("try.more", "n", left))
		}
		said := a.tryText(v, "try.tempts", group.Try)
		if len(group.others) > 0 {
			said = join(said, v.say("try.likewise", "moves", v.phrase(group.others, without(a.position.Moves(), []puzzle.Move{group.Move}))))
		}
		paragraphs, left = append(paragraphs, said), left-1-len(group.others)
	}
	return paragraphs
}

// Text returns the danger for a terminal. It follows the [Summary].
func (d *Danger) Text(say *locale.Words) string {
	const mostHolding = 12 // moves that are named, where most moves hold
	v, legal := newVoice(say, d.position), d.position.Moves()
	said := paragraph("", v.danger(d.position, d.Threat, d.depth))
	switch {
	case len(d.Losing) == 0:
		said += paragraph("", v.say("danger.all-hold", "n", d.depth))
	case len(d.Holding) == 0:
		said += paragraph("", v.say("danger.lost", "n", d.Losing[0].In))
	case len(d.Holding) > max(len(legal)/2, mostHolding):
		said += paragraph("", v.say("danger.most-hold", "count", len(d.Holding), "all", len(legal), "n", d.depth))
	default:
		said += section(v.say("heading.holding", "n", d.depth), v.counted(d.Holding, legal))
	}
	var losing []string
	for _, losses := range d.Losing {
		moves, count := v.counted(losses.Moves, legal), len(losses.Moves)
		if len(d.Losing) == 1 && count > max(mostNamed, len(d.Holding)) && count < len(legal) {
			moves = v.say("moves.others", "n", count)
		}
		losing = append(losing, v.say("danger.losses", "n", losses.In, "moves", moves, "example", v.loses(d.position, losses.Punishment, losses.In)))
	}
	return said + section(v.say("heading.losing"), losing...)
}

// Text returns the judgement for a terminal.
func (j *Judgement) Text(say *locale.Words) string {
	p := j.step.Before
	switch v := newVoice(say, p); {
	case j.Ruling == Illegal:
		return paragraph("", say.Tell(j.illegal)+".")
	case j.WinIn > 0:
		said := v.say(choose(j.Ruling == Slower && j.missesWin, "move.slower", "move.wins"), "move", j.Move, "n", j.WinIn, "task", j.n)
		return paragraph("", said) + paragraph("  ", choose(j.WinIn > 1, draw.Moves(p, j.Line), ""))
	case len(j.Punishment) > 0:
		return paragraph("", v.loses(p, j.Punishment, j.In))
	case j.Ruling == Undecided:
		return paragraph("", v.say("move.neither", "move", j.Move, "n", j.n)) + paragraph("", v.say("move.undecided", "n", j.n+1, "effort", j.Effort))
	default:
		id := choose(j.missesWin, choose(j.step.Double(), "move.again", "move.fails"), "move.holds")
		return paragraph("", v.say(id, "move", j.Move, "reply", v.turn(j.Refutation, 1), "n", j.NoWinWithin)) + paragraph("", v.say("move.open", "n", j.NoLossWithin))
	}
}
