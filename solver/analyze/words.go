package analyze

import "github.com/fivefive-puzzles/fivefive/internal/locale"

// Say returns the reason in a sentence or two.
func (r Reason) Say(w *locale.Words) string {
	moves := make([]string, len(r.moves))
	for i, move := range r.moves {
		moves[i] = move.String()
	}
	sentence := w.Say("grade."+string(r.kind), "n", r.n, "moves", w.And(moves))
	if r.Points < 0 {
		sentence += " " + w.Say("grade.capped", "n", hardestObvious)
	}
	return sentence
}

// Title returns a theme's name for people. A name that is no theme, as a file may hold, is returned as it is.
func Title(w *locale.Words, name string) string {
	if _, known := Of(name); !known {
		return name
	}
	return w.Say("theme." + name)
}
