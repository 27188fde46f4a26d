package job

import (
	"cmp"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Text puts a verdict in words, given the name of the player to move.
func (v Verdict) Text(say *locale.Words, mover string) string {
	switch {
	case v.SaveIn > 0:
		return say.Say("answer.save", "player", mover, "n", v.SaveIn, "key", v.Keys[0], "moves", say.Say("answer.moves", "n", v.SaveIn))
	case len(v.Keys) == 1:
		return say.Say("answer.win", "player", mover, "n", v.WinIn, "key", v.Keys[0])
	case len(v.Keys) > 1:
		return say.Say("answer.wins", "player", mover, "n", v.WinIn, "count", len(v.Keys))
	}
	none, depth := "answer.no-win", v.NoWinWithin
	if depth == nil {
		none, depth = "answer.no-save", v.NoSaveWithin
	}
	var sentences []string
	if v.Result == solver.Unknown.String() {
		sentences = append(sentences, say.Say("answer.undecided"))
	}
	if *depth > 0 {
		sentences = append(sentences, say.Say(none, "player", mover, "moves", say.Say("answer.moves", "n", *depth)))
	}
	return strings.Join(sentences, " ")
}

// Text says how the verdict rests on the reading, given the name of the player to move.
func (o OtherReading) Text(say *locale.Words, mover string) string {
	if o.Result == solver.Unknown.String() {
		compared := *cmp.Or(o.NoWinWithin, o.NoSaveWithin)
		return say.Say("answer.reading.unknown", "reading", o.Reading, "moves", say.Say("answer.moves", "n", compared))
	}
	verdict := o.Verdict.Text(say, mover)
	switch {
	case o.Unique != "":
		verdict += " " + say.Say("answer.reading.level", "level", o.Unique)
	case o.Holds != nil && *o.Holds:
		verdict += " " + say.Say("answer.reading.holds", "moves", say.Say("answer.moves", "n", o.SaveIn+1))
	case o.Holds != nil:
		verdict += " " + say.Say("answer.reading.falls", "n", o.SaveIn+1)
	}
	return say.Say("answer.reading.differs", "reading", o.Reading, "verdict", verdict)
}
