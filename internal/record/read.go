package record

import (
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// The codes of [puzzle.ReadError] that only a record has.
const (
	CodeIllegalMove = "illegal-move" // a move breaks the rules
	CodeWrongResult = "wrong-result" // the result contradicts the moves
)

// Read yields the games of a text, in order; docs/files.md describes the records. Each
// yields a legal game or a [*puzzle.ReadError], and reading goes on after an error.
func Read(name string, r io.Reader, options puzzle.ReadOptions) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		games := reader{name: name, options: options, yield: yield}
		for line, err := range text.Lines(r) {
			if err != nil {
				games.finish()
				games.fail(line.Number, puzzle.CodeUnreadable, err)
			} else {
				games.take(line)
			}
			if games.stopped {
				return
			}
		}
		games.add(games.game.line, games.broken)
		if games.finish(); len(games.remarks.closers) > 0 {
			games.fail(games.remarks.line, puzzle.CodeSyntax, locale.Error("record.unclosed", "mark", string(games.remarks.closers[0])))
		}
	}
}

type reader struct {
	name    string
	options puzzle.ReadOptions
	yield   func(Game, error) bool
	stopped bool
	remarks remarks
	broken  string // the end of a line that was broken inside a move
	game    draft
}

// draft is the game that is being gathered.
type draft struct {
	passage
	start   start
	line    int   // where its moves start
	lineOf  []int // the line of each move
	faulty  int   // the line of err
	results []string
	remark  string // the first sentence of the remark after its last move, which may be a result

	latest int  // how many moves its latest line has
	blank  bool // a blank line has come since then
	doubt  int  // the first of its lines that could as well start another game
	sure   bool // some line has shown that it runs over lines
}

// tag matches a tag such as [Event "Club night"].
var tag = text.Pattern(`\[(\pL+) +"([^"]*)"\]`)

func (r *reader) take(line text.Line) {
	words := text.Plain(line.Text)
	if strings.HasPrefix(words, "```") { // a Markdown fence
		words = ""
	}
	r.game.blank = r.game.blank || strings.TrimSpace(words) == ""
	if strings.HasPrefix(strings.TrimSpace(words), "[") && len(r.remarks.closers) == 0 {
		words = tag().ReplaceAllStringFunc(words, r.takeTag)
	}
	words, remark := r.remarks.strip(line.Number, words)
	key, value, words := cutStartKey(text.Unquote(strings.TrimRight(words, ",; \t")))
	if key != "" {
		if !r.game.isEmpty() || r.game.start[key] != "" {
			r.finish()
		}
		if r.game.start == nil {
			r.game.start, r.game.line = start{}, line.Number
		}
		r.game.start[key] = value
	}
	words, r.broken = r.broken+words, ""
	if at := brokenMove().FindStringIndex(words); at != nil {
		words, r.broken = words[:at[0]], words[at[0]:]
	}
	r.takeMoves(line.Number, words, remark)
}

var brokenMove = text.Pattern(`_?\pL+_?\d+-$`)

// takeTag starts another game, and keeps the result that a tag may give it.
func (r *reader) takeTag(written string) string {
	if !r.game.isEmpty() {
		r.finish()
	}
	if parts := tag().FindStringSubmatch(written); strings.EqualFold(parts[1], "result") && isResult(parts[2]) {
		r.game.results = append(r.game.results, parts[2])
	}
	return " "
}

// takeMoves takes the moves and the results of a line, and the remark that ends it.
func (r *reader) takeMoves(line int, words, remark string) {
	ended := false
	for rest := words; rest != ""; {
		moves, written := rest, ""
		if at := result().FindStringSubmatchIndex(rest); at != nil {
			moves, written, rest = rest[:at[0]], rest[at[2]:at[3]], rest[at[1]:]
		} else {
			rest = ""
		}
		if ended && cellName().MatchString(moves) { // other words after a result say how it came about
			r.finish()
			ended = false
		}
		if !ended {
			r.add(line, moves)
		}
		if written != "" {
			r.game.results, ended = append(r.game.results, written), true
		}
	}
	if words != "" || r.game.remark == "" && !r.game.blank && isScore().MatchString(remark) {
		r.game.remark, _, _ = strings.Cut(strings.TrimSpace(remark), ". ")
	}
	if ended {
		r.finish()
	}
}

var (
	cellName = text.Pattern(`(?i)[a-z]_?\d`)
	isScore  = text.Pattern(`^\s*\d`)
)

func (r *reader) add(line int, words string) {
	g := &r.game
	if words = strings.TrimSpace(words); g.isEmpty() && (strings.HasPrefix(words, "...") || strings.HasPrefix(words, "…")) {
		words = "1" + words
	}
	next := readPassage(words)
	if next.isEmpty() {
		return
	}
	if !g.isEmpty() && !g.numbersGoOn(next) && !r.movesGoOn(line, next) {
		r.finish()
	}
	if g.isEmpty() {
		g.line = line
	}
	if g.err == nil {
		g.faulty = line
	}
	g.append(next)
	g.lineOf = append(g.lineOf, slices.Repeat([]int{line}, len(next.moves))...)
	g.latest, g.blank = len(next.moves), false
}

// finish yields the game that has been gathered, if there is one.
func (r *reader) finish() {
	g := r.game
	r.game = draft{}
	first, errStart := g.start.position(g.passage, r.options)
	game := Game{Start: first, Moves: g.moves, Line: g.line}
	positions, errMove := game.replay()
	if isResult(g.remark) {
		g.results = append(g.results, g.remark)
	}
	var errResult error
	game.Result, errResult = resultOf(g.results, positions[len(positions)-1])
	switch {
	case g.err != nil:
		r.fail(g.faulty, puzzle.CodeSyntax, g.err)
	case errStart != nil:
		r.fail(g.line, puzzle.CodeInvalidPosition, errStart)
	case len(g.moves) == 0:
	case errMove != nil:
		r.fail(g.lineOf[len(positions)-1], CodeIllegalMove, errMove)
	case g.doubt > 0 && !g.sure:
		r.fail(g.doubt, puzzle.CodeAmbiguous, locale.Error("record.wrapped"))
	case errResult != nil:
		r.fail(g.lineOf[len(g.moves)-1], CodeWrongResult, errResult)
	default:
		r.stopped = r.stopped || !r.yield(game, nil)
	}
}

func (r *reader) fail(line int, code string, err error) {
	if errors.Is(err, text.ErrTooLong) || errors.Is(err, text.ErrEndless) {
		code = puzzle.CodeLimit
	}
	r.stopped = r.stopped || !r.yield(Game{}, &puzzle.ReadError{File: r.name, Line: line, Code: code, Err: err})
}
