package record

import (
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Result is what a record says of the end of its game. The zero value names no winner.
type Result struct {
	Decided  bool
	Winner   puzzle.Colour
	Resigned bool // the loser gave up
}

// Resignation returns the result of a game that a player gave up.
func Resignation(loser puzzle.Colour) Result { return Result{true, loser.Other(), true} }

// String returns the result as a record gives it. 1-0 is a win for Blue, whoever started.
func (r Result) String() string {
	switch {
	case !r.Decided:
		return "*"
	case r.Resigned:
		return [...]string{"Green resigns 1-0", "Blue resigns 0-1"}[r.Winner]
	}
	return [...]string{"1-0", "0-1"}[r.Winner]
}

const (
	players   = `blue|green|bleus?|verts?`
	resigning = `(?:has )?resign(?:s|ed)|abandonne(?:nt)?|a abandonné|abandon`
	half      = `(?:1/2|½|0[.,]5)`
)

// result matches a result, as its first group, with what sets it apart from its neighbours.
var result = text.Pattern(`(?i)(?:^|[\s,;])\[?(?:r[eé]sult(?:at)? ?: *)?(` +
	`(?P<score>1 ?[-–—‑−:] ?0|0 ?[-–—‑−:] ?1)|\*|` +
	`(?P<draw>0-0|1-1|` + half + `(?: ?[-–—‑−] ?` + half + `)?|drawn?|(?:match |partie )?nul(?:le)?)|` +
	`(?:victoire|(?P<resigns>abandon)) (?:de|des|du) (?P<player>` + players + `)|` +
	`(?:(?:les? )?(?P<player>` + players + `) +)?` +
	`(?:wins|won|has won|gagne(?:nt)?|a gagné|(?P<loses>loses|lost|perd(?:ent)?|a perdu)|(?P<resigns>` + resigning + `))` +
	`(?P<conceded> by resignation| par abandon)?)\]?[.!]?(?:$|[\s,;])`)

// partsOf returns the named groups that the first result in some words has.
func partsOf(words string) map[string]string {
	parts := map[string]string{}
	for i, found := range result().FindStringSubmatch(words) {
		parts[result().SubexpNames()[i]] += strings.ToLower(found)
	}
	return parts
}

// isResult reports whether a remark is a result and nothing else. A bare verb judges a move.
func isResult(remark string) bool {
	parts := partsOf(remark)
	return parts["score"]+parts["draw"]+parts["player"] != "" && strings.TrimSpace(result().ReplaceAllString(remark, "")) == ""
}

// resultOf returns what the results of a record say of a game that reached the given position.
// It is an error if they contradict it, or each other.
func resultOf(written []string, end puzzle.Position) (all Result, _ error) {
	winner, finished := end.Winner()
	for _, words := range written {
		parts := partsOf(words)
		resigns := parts["resigns"] != ""
		said := Result{true, end.ToMove().Other(), resigns || parts["conceded"] != ""} // a bare "wins" or "resigns"
		switch {
		case parts["score"] != "":
			said.Winner = puzzle.Colour('1' - parts["score"][0])
		case parts["player"] != "":
			if said.Winner, _ = puzzle.ParseColour(parts["player"][:1]); resigns || parts["loses"] != "" {
				said.Winner = said.Winner.Other()
			}
		case parts["draw"] != "":
			said = Result{}
		case words == "*" || parts["loses"] != "":
			continue
		}
		switch {
		case finished && (!said.Decided || said.Winner != winner):
			return all, locale.Error("record.wrong-result", "result", words, "player", locale.Error("rule."+winner.String()))
		case all.Decided && (!said.Decided || said.Winner != all.Winner):
			return all, locale.Error("record.two-results", "results", strings.Join(written, ", "))
		}
		all = Result{said.Decided, said.Winner, !finished && (said.Resigned || all.Resigned)}
	}
	return all, nil
}
