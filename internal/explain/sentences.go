package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// The sentences here serve both the terminal's report and the lesson.

// keyText says what the key threatens, and why a move like it will not do. Unless it
// is to be whole, it leaves out a direct threat or a win, which the idea has.
func (a *Analysis) keyText(v voice, whole bool) string {
	if a.Kind == KeySaves {
		return a.saveKeyText(v)
	}
	moves := fmt.Sprintf("1. %v!", a.Key)
	if a.SecondMove != nil {
		moves = v.say("key.double", "move", a.Key, "cell", a.story[0].strands[0], "second", *a.SecondMove)
	}
	does := v.say(choose(a.keyed.Placing(), "threat.none-placing", "threat.none"), "n", a.left())
	if a.Kind == KeyWins {
		does = v.say("threat.wins")
	} else if a.Threat != nil {
		does = v.threatens(a.Threat)
	}
	said := choose(whole || len(a.story[a.played-1].fours) == 0, v.say("idea.key", "move", moves, "does", does), "")
	if a.winIn > 2 { // a shorter win has this in its idea
		said = join(said, v.rivalText(a.story))
	}
	if a.neighbour != nil {
		said = join(said, a.tryText(v, "try.why-not", *a.neighbour))
	}
	return said
}

func (a *Analysis) saveKeyText(v voice) string {
	said := v.say("key.saves", "move", a.Key, "n", a.save.n)
	if a.keyWins > 0 {
		said = join(said, v.say("key.saves-winning", "n", a.keyWins))
	}
	if len(v.remedies(a.save)) > 0 { // else the idea has this
		said = join(said, v.answerText("key.", a.save))
	}
	return said
}

// walkText goes through the moves of a long main line that its idea passes over, and admits its duals.
func (a *Analysis) walkText(v voice) (said string) {
	for i := 1; i < len(a.story)-2; i++ {
		said = join(said, v.say("idea.key", "move", fmt.Sprintf("%d. %v", i+1, a.story[i].Move), "does", v.does(a.story[i:])))
		if forced := v.forced(a.story[i]); forced != "" {
			said = join(said, sentence(forced))
		}
	}
	for i, others := range a.duals {
		if len(others) > 0 {
			said = join(said, v.say("variation.main-dual", "number", i+1, "moves", v.some(others)))
		}
	}
	return said
}

// danger says what the opponent threatens in p, looking n moves ahead. While tiles are in
// hand, only the lack of a direct threat is proved: see [solver.Inquiry.Threats].
func (v voice) danger(p puzzle.Position, threat *Threat, n int) string {
	if threat != nil {
		return v.say("danger.threat", "threatens", v.threatens(threat))
	}
	return v.say(choose(p.Placing() || n == 1, "danger.no-direct-threat", "danger.no-threat"), "n", n)
}

// variationNotes gives at most so many variations beside the main line, and says what comes
// of the other replies. Those that leave a threat standing are passed over if that threat
// is direct, or if there are parries.
func (a *Analysis) variationNotes(v voice, most int) (notes []Note) {
	shown := those(a.Defences, func(variation Variation) bool {
		return variation.Parries || a.Threat == nil || a.Threat.WinIn > 1 && !a.Defences[0].Parries
	})
	if a.Kind == KeyThreat && len(shown) == 0 {
		return []Note{{v.say("variation.unstoppable"), a.Line}}
	}
	if main, found := first(shown, a.isMain); found && main.size() > 1 {
		notes = append(notes, Note{v.say("variation.main", "number", a.played+1, "answer", main.Answer, "moves", a.othersText(v, main)), a.Line})
	}
	last := Note{Text: choose(a.Ignoring+len(a.Defences) > len(shown), v.say("variation.ignoring"), "")}
	for i, variation := range those(shown, func(variation Variation) bool { return !a.isMain(variation) }) {
		line := slices.Concat(a.Line[:a.played], variation.Line)
		if i == most {
			last = Note{v.say("variation.others", "line", v.playedOut(a.keyed, a.played, variation.Line)), line}
			break
		}
		notes = append(notes, Note{a.variationText(v, variation), line})
	}
	if slices.ContainsFunc(shown, func(variation Variation) bool { return variation.Dual }) {
		last.Text = join(last.Text, v.say("variation.dual"))
	}
	return those(append(notes, last), func(note Note) bool { return note.Text != "" })
}

// variationText plays out one defence of a variation, as far as the win is plain, and names the others.
func (a *Analysis) variationText(v voice, variation Variation) string {
	reply, after := tactics.FirstTurn(a.keyed, a.player().Other(), variation.Line)
	said := v.playedOut(a.keyed, a.played, variation.Line)
	told := len(a.blocked) > 1 && a.blocked[1].Move == variation.Answer // by the idea
	if won := tell(after, variation.Line[len(reply):]...); len(won) <= 2 && len(won[0].fours) > 0 && !told {
		steps, _ := tactics.Along(a.keyed, reply) // it is legal
		said = v.say("variation.short", "reply", v.after(steps, won), "move", variation.Answer, "does", v.does(won))
	}
	if variation.size() == 1 {
		return said
	}
	return join(said, v.say("variation.likewise", "moves", a.othersText(v, variation)))
}

// othersText names the defences of a variation that its line does not start with.
func (a *Analysis) othersText(v voice, variation Variation) string {
	reply, _ := tactics.FirstTurn(a.keyed, a.player().Other(), variation.Line)
	var others []string
	if singles := without(variation.Moves, reply); len(singles) > 0 {
		others = append(others, a.defencesText(v, singles, without(a.keyed.Moves(), reply)))
	}
	if doubles := those(variation.DoubleMoves, func(double []puzzle.Move) bool { return !slices.Equal(double, reply) }); len(doubles) > 0 {
		others = append(others, v.say("moves.doubles", "n", len(doubles), "moves", text.Join(doubles[0], " ")))
	}
	return strings.Join(others, v.say("moves.between"))
}

// defencesText names many defences by what they all do to a row of the main line, if it can.
func (a *Analysis) defencesText(v voice, moves, legal []puzzle.Move) string {
	steps := those(tactics.Steps(a.keyed), func(step tactics.Step) bool { return slices.Contains(moves, step.Move) })
	for _, r := range a.story.rows() {
		blocks := those(steps, func(step tactics.Step) bool { return len(hindered(step, blocking, []row{r})) > 0 })
		breaking := those(steps, func(step tactics.Step) bool { return breaks(step, []row{r}) })
		if len(moves) > mostNamed && max(len(blocks), len(breaking)) == len(moves) {
			return v.say(choose(len(blocks) == len(moves), "moves.blocking", "moves.breaking"), "n", len(moves), "line", v.lines(r))
		}
	}
	return v.counted(moves, legal)
}

// tryText says what tempts in a wrong first move, by some message; then what beats it and
// why, and what comes of it.
func (a *Analysis) tryText(v voice, id string, try Try) string {
	if a.Kind == KeySaves {
		return v.loses(a.position, try.Punishment, try.LossIn)
	}
	b := tell(a.position, append([]puzzle.Move{try.Move}, try.Refutation...)...)[0]
	b.bound = unbound // that has been said of the key
	deeds, rows := v.deeds(b), b.rows()
	if len(rows) == 0 {
		deeds, rows = slices.Insert(deeds, 0, v.deed("same-cell")), a.story.rows()
	}
	if len(b.fours) == 0 && len(a.story[0].fours) > 0 {
		deeds = append(deeds, v.deed("no-four"))
	}
	said := v.other().refutationText(v.say(id, "move", try.Move, "does", v.list(deeds)), b, rows)
	switch {
	case try.Loses:
		return said
	case try.LossIn > 0:
		return join(said, v.say("try.loses", "n", try.LossIn, "line", v.playedOut(b.reply.after(), 1, try.Punishment[1+len(b.reply):])))
	case try.WinIn > 0:
		return join(said, v.say("try.slower", "n", try.WinIn))
	}
	return join(said, v.say("try.no-win", "n", a.winIn))
}

// refutationText goes on from what tempts in the opponent's try, with all that the reply does
// to its rows and besides.
func (v voice) refutationText(tempts string, try beat, rows []row) string {
	reply := tell(try.After, movesOf(try.reply)...)
	var clauses []string
	for _, b := range reply {
		if b.meets, b.bound = nil, unbound; v.variant == puzzle.Advanced {
			b.threes = nil // they serve both players
		}
		reasons := append(v.hinders(b.Step, rows), v.deeds(b)...)
		clauses = append(clauses, v.say(choose(len(reasons) > 0, "try.reason", "try.reply"), "move", b.Move, "does", v.list(reasons)))
	}
	said := v.say("try.fails", "tempts", tempts, "reply", strings.Join(clauses, v.say("try.then")))
	if last := reply[len(reply)-1]; len(try.fours) > 0 && !last.After.Finished() && bindingOf(last.After).cause != unbound {
		return join(said, sentence(v.plightText(last.cutOff, bindingOf(last.After), "")))
	}
	return said
}
