package job

import (
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Text puts a verdict in words, given the name of the player to move.
func (v Solution) Text(say *locale.Words, mover string) string {
	switch {
	case v.SaveIn > 0:
		return say.Say("answer.save", "player", mover, "n", v.SaveIn, "key", v.Keys[0], "moves", say.Say("answer.moves", "n", v.SaveIn))
	case len(v.Keys) == 1:
		return say.Say("answer.win", "player", mover, "n", v.WinIn, "key", v.Keys[0])
	case len(v.Keys) > 1:
		return say.Say("answer.wins", "player", mover, "n", v.WinIn, "count", len(v.Keys))
	}
	none := "answer.no-win"
	if v.SaveHorizon != nil {
		none = "answer.no-save"
	}
	settled := ""
	if v.NoWinWithin > 0 {
		settled = say.Say(none, "player", mover, "moves", say.Say("answer.moves", "n", v.NoWinWithin))
	}
	if v.Verdict == solver.Unknown {
		return text.JoinSome(" ", say.Say("answer.undecided"), settled)
	}
	return settled
}

// Text says how the verdict rests on the reading, given the name of the player to move.
func (o OtherReading) Text(say *locale.Words, mover string) string {
	if o.Verdict == solver.Unknown {
		return say.Say("answer.reading.unknown", "reading", o.Reading, "moves", say.Say("answer.moves", "n", o.NoWinWithin))
	}
	verdict := o.Solution.Text(say, mover)
	switch {
	case o.Unique != "":
		verdict += " " + say.Say("answer.reading.level", "level", o.Unique)
	case o.Holds:
		verdict += " " + say.Say("answer.reading.holds", "moves", say.Say("answer.moves", "n", o.SaveIn+1))
	case o.SaveIn > 0:
		verdict += " " + say.Say("answer.reading.falls", "n", o.SaveIn+1)
	}
	return say.Say("answer.reading.differs", "reading", o.Reading, "verdict", verdict)
}
