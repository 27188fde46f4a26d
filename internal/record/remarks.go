package record

import (
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// remarks follows comments in braces and asides in parentheses, which may nest and run over lines.
type remarks struct {
	closers []rune // what is still to be closed, innermost last
	line    int    // where the outermost began
}

// strip returns a line without its remarks, and the remark that it ends with, if any.
func (r *remarks) strip(number int, line string) (words, last string) {
	var kept, remark strings.Builder
	for i, letter := range line {
		depth := len(r.closers)
		switch {
		case depth > 0 && letter == r.closers[depth-1]:
			r.closers = r.closers[:depth-1]
		case depth > 0 && r.closers[depth-1] == '}', depth > 0 && letter != '(' && letter != '{':
			remark.WriteRune(letter)
		case letter == '(' || letter == '{':
			if depth == 0 {
				r.line = number
				remark.Reset()
				kept.WriteByte(' ')
			}
			r.closers = append(r.closers, map[rune]rune{'(': ')', '{': '}'}[letter])
		case letter == '#' && !winMark().MatchString(line[max(0, i-1):]):
			return kept.String(), line[i+1:]
		default:
			if kept.WriteRune(letter); !strings.ContainsRune(" \t.,;\"", letter) {
				remark.Reset()
			}
		}
	}
	return kept.String(), remark.String()
}

// winMark matches the # of a move such as "g3#", with the letter before it.
var winMark = text.Pattern(`^\w#(?:$|\W)`)

const (
	players   = `blue|green|bleus?|verts?`
	resigning = `(?:has )?resign(?:s|ed)?|gives up|gave up|abandonne(?:nt)?|a abandonné|abandon`
	half      = `(?:1/2|½|0[.,]5)`
)

// result matches a result, as its first group, with what sets it apart from its neighbours.
var result = text.Pattern(`(?i)(?:^|[\s,;])\[?(?:r[eé]sult(?:at)? ?: *|and |et )?(` +
	`(?P<score>1 ?[-–—‑−:] ?0|0 ?[-–—‑−:] ?1)|\*|` +
	`(?P<draw>0-0|1-1|` + half + `(?: ?[-–—‑−] ?` + half + `)?|drawn?|(?:match |partie )?nul(?:le)?)|` +
	`(?:(?:victoire|(?P<resigns>abandon)) (?:de|des|du)|(?:winner|gagnant|vainqueur) ?:) (?P<player>` + players + `)|` +
	`(?:(?:les? )?(?P<player>` + players + `) +)?` +
	`(?:wins|won|has won|gagne(?:nt)?|a gagné|(?P<loses>loses|lost|perd(?:ent)?|a perdu)|(?P<resigns>` + resigning + `))` +
	`(?P<conceded> by resignation| par abandon)?)\]?[.!]?(?:$|[\s,;])`)

// isResult reports whether a remark is a result and nothing else. A bare verb judges a move.
func isResult(remark string) bool {
	parts := text.Groups(result(), remark)
	return parts["score"]+parts["draw"]+parts["player"] != "" && strings.TrimSpace(result().ReplaceAllString(remark, "")) == ""
}

// resultOf returns what the results of a record say of a game that reached the given position.
// It is an error if they contradict it, or each other.
func resultOf(written []string, end puzzle.Position) (all Result, _ error) {
	winner, finished := end.Winner()
	for _, words := range written {
		parts := text.Groups(result(), words)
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
