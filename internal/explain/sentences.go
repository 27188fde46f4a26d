package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/play"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// The sentences here serve both the terminal's report and the lesson.

// keyText says what the key threatens, why a move like it will not do, and what the idea
// leaves out of the main line.
func (a *Analysis) keyText(v voice) string {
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
	said := v.say("idea.key", "move", moves, "does", does)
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
// hand, only the lack of a direct threat is proved: see package tactics.
func (v voice) danger(p puzzle.Position, threat *Threat, n int) string {
	if threat != nil {
		return v.say("danger.threat", "threatens", v.threatens(threat))
	}
	return v.say(choose(p.Placing() || n == 1, "danger.no-direct-threat", "danger.no-threat"), "n", n)
}

// variationNotes gives at most so many variations, and says what meets the other replies.
// Defences that leave a threat standing are passed over if there are parries.
func (a *Analysis) variationNotes(v voice, most int) (notes []Note) {
	if a.Kind == KeyThreat && len(a.Defences) == 0 {
		return []Note{{v.say("variation.unstoppable"), a.Line}}
	}
	var answers []puzzle.Move
	parried, dual := a.Threat == nil, false
	for _, variation := range a.Defences {
		switch line := slices.Concat(a.Line[:a.played], variation.Line); {
		case a.isMain(variation):
			notes = slices.Insert(notes, 0, Note{a.variationText(v, variation), line})
		case len(notes) < most && variation.Parries == a.Defences[0].Parries:
			notes = append(notes, Note{a.variationText(v, variation), line})
		default:
			answers = append(without(answers, []puzzle.Move{variation.Answer}), variation.Answer)
			parried, dual = parried || variation.Parries, dual || variation.Dual
		}
	}
	if len(answers) > 0 && parried {
		said := v.say(choose(a.Ignoring > 0, "variation.others-or-threat", "variation.others"), "number", a.played+1, "moves", v.some(answers))
		if dual {
			said = join(said, v.say("variation.dual", "n", len(answers)+1))
		}
		return append(notes, Note{Text: said})
	} else if len(answers)+a.Ignoring > 0 {
		return append(notes, Note{Text: v.say("variation.ignoring")})
	}
	return notes
}

// variationText plays out one defence of a variation, as far as the win is plain, and names the others.
func (a *Analysis) variationText(v voice, variation Variation) string {
	reply, after := play.FirstTurn(a.keyed, a.player().Other(), variation.Line)
	said, won := v.playedOut(a.keyed, a.played, variation.Line), tell(after, variation.Line[len(reply):]...)
	answer := fmt.Sprintf("%d. %v", a.played+1, variation.Answer)
	switch pairs := []any{"reply", v.turn(reply, a.played), "answer", answer, "line", said}; {
	case a.isMain(variation):
		said = v.say("variation.main", pairs...)
	case len(won) == 1 && a.Threat != nil && a.Threat.WinIn == 1 && !variation.Parries: // the idea names that line
		said = v.say("variation.short", append(pairs, "does", v.say("threat.wins"))...)
	case len(won) == 1 || len(won) == 2 && len(won[0].fours) > 0:
		said = v.say("variation.short", append(pairs, "does", v.does(won))...)
	}
	var others []string
	if singles := without(variation.Moves, reply); len(singles) > mostNamed {
		others = append(others, v.counted(singles, without(a.keyed.Moves(), reply)))
	} else if len(singles) > 0 {
		others = append(others, v.Or(text.Names(singles)))
	}
	if doubles := those(variation.DoubleMoves, func(double []puzzle.Move) bool { return !slices.Equal(double, reply) }); len(doubles) > 0 {
		others = append(others, v.say("moves.doubles", "n", len(doubles), "moves", text.Join(doubles[0], " ")))
	}
	if len(others) > 0 {
		said = join(said, v.say("variation.likewise", "moves", strings.Join(others, v.say("moves.between"))))
	}
	if variation.Dual {
		said = join(said, v.say("variation.dual", "n", variation.size()))
	}
	return said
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
		return join(said, v.say("try.loses", "n", try.LossIn, "line", v.playedOut(b.After, 1, try.Punishment[1:])))
	case try.WinIn > 0:
		return join(said, v.say("try.slower", "n", try.WinIn))
	}
	return join(said, v.say("try.no-win", "n", a.winIn))
}

// refutationText goes on from what tempts in the opponent's try, with all that the reply does
// to its rows and besides.
func (v voice) refutationText(tempts string, try beat, rows []row) string {
	reasons, reply := v.hinders(try.reply, rows), tell(try.After, movesOf(try.reply)...)
	for _, b := range reply {
		if b.meets, b.bound = nil, unbound; v.variant == puzzle.Advanced {
			b.threes = nil // they serve both players
		}
		reasons = append(reasons, v.deeds(b)...)
	}
	said := v.say(choose(len(reasons) > 0, "try.because", "try.fails"), "tempts", tempts, "reply", v.turn(movesOf(try.reply), 1), "reasons", v.list(reasons))
	if last := reply[len(reply)-1]; len(try.fours) > 0 && !tactics.Finished(last.After) && bindingOf(last.After).cause != unbound {
		return join(said, sentence(v.plightText(last.cutOff, bindingOf(last.After), "")))
	}
	return said
}
