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
	return say(w, name, "name")
}

// Idea returns the sentence that opens the solution of a puzzle with this leading
// theme, or "" if the name is not one. It names no cell, so it serves as a hint too.
func Idea(w *locale.Words, name string) string { return say(w, name, "idea") }

func say(w *locale.Words, name, part string) string {
	if _, known := Of(name); !known {
		return ""
	}
	return w.Say("theme." + name + "." + part)
}
