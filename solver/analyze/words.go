package analyze

import "github.com/fivefive-puzzles/fivefive/internal/locale"

// Say returns the reason in a sentence or two.
func (r Reason) Say(w *locale.Words) string {
	moves := make([]string, len(r.Moves))
	for i, move := range r.Moves {
		moves[i] = move.String()
	}
	sentence := w.Say("grade."+string(r.Kind), "n", r.N, "moves", w.And(moves))
	if r.Points < 0 {
		sentence += " " + w.Say("grade.capped", "n", hardestObvious)
	}
	return sentence
}
