package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"unicode"
	"unicode/utf8"

	"github.com/fivefive-puzzles/fivefive/internal/base/batch"
	"github.com/fivefive-puzzles/fivefive/internal/job/input"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// answerEach works on the items with this many cores, and prints the answers in
// order as they are ready. Calls of work run side by side, and are told how many
// cores they may use; calls of emit come one at a time. An item that has an
// error, or for which work returns one, is refused, and the others go on.
func answerEach[A any](r *run, items iter.Seq[input.Item], jobs int, asJSON bool,
	work func(ctx context.Context, item input.Item, cores int) (A, error),
	emit func(item input.Item, answer A),
) error {
	ifRead := func(ctx context.Context, item input.Item, cores int) (none A, _ error) {
		if item.Err != nil {
			return none, item.Err
		}
		return work(ctx, item, cores)
	}
	return inOrder(r, items, jobs, ifRead, func(item input.Item, answer A, err error) {
		if err != nil {
			r.refuse(item, err, asJSON)
		} else {
			emit(item, answer)
		}
	})
}

// inOrder is answerEach for a command that deals with errors itself.
func inOrder[A any](r *run, items iter.Seq[input.Item], jobs int,
	work func(ctx context.Context, item input.Item, cores int) (A, error),
	emit func(item input.Item, answer A, err error),
) error {
	type outcome struct {
		answer A
		err    error
	}
	return batch.Batch[input.Item, outcome]{
		Jobs: jobs,
		Work: func(ctx context.Context, item input.Item, cores int) (o outcome) {
			o.answer, o.err = work(ctx, item, cores)
			return o
		},
		Emit: func(item input.Item, o outcome) { emit(item, o.answer, o.err) },
		Idle: r.out.Flush,
	}.Run(r.ctx, items)
}

// subject is how every JSON line starts. Embed it in the line's struct.
type subject struct {
	Input    string `json:"input"`
	Index    int    `json:"index"`
	Position string `json:"position,omitempty"`
	ID       string `json:"id,omitempty"`
	// Origin is the cell that Position calls a1, where notation had to shift the table.
	Origin string `json:"origin,omitempty"`
}

func subjectOf(item input.Item) subject {
	s := subject{Input: item.Input, Index: item.Index}
	if item.Err != nil {
		return s
	}
	p := item.Puzzle.Position
	s.Position, s.ID = p.String(), p.ID()
	if topLeft, _ := p.Bounds(); topLeft.Col < 0 || topLeft.Row < 0 {
		s.Origin = puzzle.Cell{Col: min(topLeft.Col, 0), Row: min(topLeft.Row, 0)}.String()
	}
	return s
}

// refuse reports why an item has no answer, and raises exit 2.
func (r *run) refuse(item input.Item, err error, asJSON bool) {
	if r.stoppedBy(err) {
		return
	}
	if item.Err == nil {
		err = fmt.Errorf("%s: %w", item.Name(), err)
	}
	if asJSON {
		r.printJSON(struct {
			subject
			Error string `json:"error"`
			Code  string `json:"code"`
		}{subjectOf(item), err.Error(), input.Code(err)})
	}
	r.complain(err)
}

// printJSON prints a value as one line of JSON.
func (r *run) printJSON(value any) {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		r.complain(err)
		return
	}
	_, _ = r.out.Write(escapeControls(line.Bytes())) // the console keeps a failure for run.finish
}

// escapeControls escapes what JSON allows in a string but a terminal would obey.
func escapeControls(line []byte) []byte {
	obeyed := func(r rune) bool { return r > '~' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) }
	if !bytes.ContainsFunc(line, obeyed) {
		return line
	}
	var escaped []byte
	for _, r := range string(line) {
		if obeyed(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return escaped
}
