package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// generateRequest has the flags of generate by their names, each a string or a number.
type generateRequest map[string]json.RawMessage

func (request generateRequest) options(c *call) (generate.Options, error) {
	var f fields
	o := generate.Options{Seed: rand.Uint64N(math.MaxInt32), Engine: c.pool.Engine, Jobs: max(c.pool.Jobs, 1)}
	word := func(name string) string {
		text := string(request[name])
		if delete(request, name); json.Unmarshal([]byte(text), &text) != nil || text != "null" {
			return text
		}
		return ""
	}
	for _, flag := range generate.Flags() {
		name := strings.ReplaceAll(flag.Name, "-", "_")
		if value := word(name); value != "" && name+value != "count0" {
			f.fail(codeBadRequest, about(name, o.Set(name, value)))
		}
	}
	if exclude := word("exclude"); exclude != "" {
		for item := range f.withinLimits(pack.Read(c.ctx, "exclude", strings.NewReader(exclude), puzzle.ReadOptions{})) {
			f.fail(pack.Code(item.Err), item.Err)
			o.Exclude = append(o.Exclude, item.Puzzle)
		}
	}
	for name := range request {
		f.fail(codeBadRequest, fmt.Errorf("unknown field %q", name))
	}
	f.upTo("count", o.Count, maxItems)
	f.upTo("win_in", o.WinIn.Max, maxN)
	f.upTo("save_in", o.SaveIn.Max, maxN)
	o, err := o.Settled()
	f.fail(codeBadRequest, err)
	return o, f.err
}

// generateFiles answers with the lines of generate --json, each with the content of the file that it names.
func generateFiles(c *call, request generateRequest) error {
	o, err := request.options(c)
	if err != nil {
		return err
	}
	return c.generate(o, func(p puzzle.Puzzle) error {
		name := pack.FileName(p.Position.ID())
		file, err := p.Marshal()
		if err != nil {
			return err
		}
		return c.send(struct {
			job.PackEntry
			Text string `json:"text"`
			Seed uint64 `json:"seed"`
		}{job.EntryOf(pack.Item{Input: name, Index: 1, Puzzle: p}, name, p), string(file), o.Seed})
	})
}

// generateIntoPack adds each puzzle as it is found. None is like one that the pack holds, or that was dropped from it.
func generateIntoPack(c *call, request generateRequest) error {
	o, err := request.options(c)
	if err == nil {
		o.Exclude, err = c.heldOrDropped()
	}
	if err != nil {
		return err
	}
	return c.generate(o, func(p puzzle.Puzzle) error {
		if added, _, err := c.add(p); err != nil || !added {
			return err
		}
		return c.send(map[string]string{"id": p.ID})
	})
}

func (c *call) generate(o generate.Options, take func(puzzle.Puzzle) error) error {
	err := generate.Run{
		Options: o,
		Accept:  func(p generate.Graded, _ generate.Checkpoint) error { return take(p.Puzzle) },
		Progress: func(now generate.Progress) error {
			c.report(progress{Done: now.Found, Total: o.Count, Attempts: int(now.Units)})
			return nil
		},
	}.Do(c.ctx)
	if errors.Is(err, generate.ErrShort) {
		return &refusal{http.StatusUnprocessableEntity, codeShort, err}
	}
	return err
}
