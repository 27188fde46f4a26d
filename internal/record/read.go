package record

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// CodeIllegalMove is the [puzzle.ReadError] code for a game that breaks the rules.
const CodeIllegalMove = "illegal-move"

// Read yields the games of a text, in order; docs/files.md describes the records. Each
// yields a legal game or a [*puzzle.ReadError], and reading goes on after an error.
func Read(name string, r io.Reader, options Options) iter.Seq2[Game, error] {
	return func(yield func(Game, error) bool) {
		games := reader{name: name, options: options, yield: yield}
		for line, err := range text.Lines(r) {
			if err != nil {
				games.finish()
				games.fail(line.Number, puzzle.CodeUnreadable, text.WithoutPath(err))
			} else {
				games.take(line)
			}
			if games.stopped {
				return
			}
		}
		if games.broken != "" {
			games.add(games.line, readPassage(games.broken))
		}
		if games.finish(); games.openBrace > 0 {
			games.fail(games.openBrace, puzzle.CodeSyntax, errors.New(`this comment has no "}", so nothing after it was read`))
		}
	}
}

type reader struct {
	name    string
	options Options
	yield   func(Game, error) bool
	stopped bool
	// openBrace is the line on which a comment began that has not yet ended, or 0.
	openBrace int

	// The game being gathered.
	start  start
	game   passage
	line   int
	lineOf []int  // the line of each move
	faulty int    // the line of game.err
	broken string // the end of a line that was broken inside a move

	previous *puzzle.Position // where the game before ended, if it was legal
}

func (r *reader) take(line text.Line) {
	key, value, words := cutStartKey(text.Unquote(strings.TrimRight(r.withoutRemarks(line), ",; \t")))
	if key != "" {
		if !r.game.isEmpty() || r.start[key] != "" {
			r.finish()
		}
		if r.start == nil {
			r.start, r.line = start{}, line.Number
		}
		r.start[key] = value
	}
	words, r.broken = r.broken+words, ""
	if cut := strings.LastIndex(words, " ") + 1; strings.HasSuffix(words, "-") && strings.ContainsAny(words[cut:], "0123456789") {
		words, r.broken = words[:cut], words[cut:]
	}
	for i, part := range result().Split(words, -1) {
		if i > 0 {
			r.finish()
		}
		if i == 0 || cellName().MatchString(part) { // words after a result say how it came about
			r.add(line.Number, readPassage(part))
		}
	}
}

// withoutRemarks drops a line's comments and tags. A comment in braces may run over lines.
func (r *reader) withoutRemarks(line text.Line) string {
	words := text.Plain(text.Uncoloured(line.Text))
	if r.openBrace > 0 {
		var closed bool
		if _, words, closed = strings.Cut(words, "}"); closed {
			r.openBrace = 0
		}
	}
	words, _, _ = strings.Cut(remark().ReplaceAllString(words, " "), "#")
	words, _, open := strings.Cut(words, "{")
	if open {
		r.openBrace = line.Number
	}
	return words
}

func (r *reader) add(line int, next passage) {
	if next.isEmpty() {
		return
	}
	if !r.game.isEmpty() && !r.game.goesOnWith(next) {
		r.finish()
	}
	if r.game.isEmpty() {
		r.line = line
	}
	if r.game.err == nil {
		r.faulty = line
	}
	r.game.append(next)
	for range next.moves {
		r.lineOf = append(r.lineOf, line)
	}
}

// finish yields the game that has been gathered, if there is one.
func (r *reader) finish() {
	start, written, lineOf := r.start, r.game, r.lineOf
	r.start, r.game, r.lineOf = nil, passage{}, nil
	if written.err != nil {
		r.fail(r.faulty, puzzle.CodeSyntax, written.err)
		return
	}
	first, err := start.position(written.moves, r.options)
	if err != nil {
		r.fail(r.line, puzzle.CodeInvalidPosition, err)
		return
	}
	if len(written.moves) == 0 {
		return
	}
	game := Game{Start: first, Moves: written.moves, Line: r.line}
	positions, err := game.replay()
	if err != nil {
		r.fail(lineOf[len(positions)-1], CodeIllegalMove, r.withAdvice(err, written.moves))
		return
	}
	r.previous = &positions[len(positions)-1]
	r.stopped = r.stopped || !r.yield(game, nil)
}

// withAdvice says so if moves that are no game by themselves would go on from the game before.
func (r *reader) withAdvice(err error, moves []puzzle.Move) error {
	if r.previous == nil {
		return err
	}
	if _, illegal := r.previous.Play(moves...); illegal != nil {
		return err
	}
	return fmt.Errorf(`%w; if this line goes on with the game above, join the two, or number the moves, as in "1. a1 b1 2. c2"`, err)
}

func (r *reader) fail(line int, code string, err error) {
	if errors.Is(err, text.ErrTooLong) || errors.Is(err, text.ErrEndless) {
		code = puzzle.CodeLimit
	}
	r.previous = nil
	r.stopped = r.stopped || !r.yield(Game{}, &puzzle.ReadError{File: r.name, Line: line, Code: code, Err: err})
}
