package server

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// generateOptions reads the flags of generate by their names, each a string or a number.
func (c *call) generateOptions() generate.Options {
	o := generate.Options{Seed: rand.Uint64N(math.MaxInt32), Engine: c.pool.Engine, Jobs: max(c.pool.Jobs, 1)}
	for _, flag := range generate.Flags() {
		name := strings.ReplaceAll(flag.Name, "-", "_")
		value := string(c.fields[name])
		if _, isNumber := field[any](c, name).(float64); !isNumber {
			value = c.word(name)
		}
		if asksDefault := value == "" || name == "count" && value == "0"; !asksDefault {
			c.reject(name, o.Set(name, value))
		}
	}
	c.upTo("count", o.Count, maxItems)
	c.upTo("win_in", o.WinIn.Max, maxN)
	c.upTo("save_in", o.SaveIn.Max, maxN)
	o, err := o.Settled()
	if err != nil {
		c.fail(badRequest(err))
	}
	return o
}

// generateFiles answers with the lines of generate --json, each with the content of the file that it names.
func generateFiles(c *call) (any, error) {
	o := c.generateOptions()
	if exclude := c.word("exclude"); exclude != "" {
		for _, item := range c.read(exclude, pack.Options{}) {
			c.reject("exclude", item.Err)
			o.Exclude = append(o.Exclude, item.Puzzle)
		}
	}
	return nil, c.generate(o, func(p puzzle.Puzzle) {
		name := pack.FileName(p.Position.ID())
		data, err := p.Marshal()
		c.fail(err)
		c.send(struct {
			job.PackEntry
			Text string `json:"text"`
			Seed uint64 `json:"seed"`
		}{job.EntryOf(pack.Item{Input: name, Index: 1, Puzzle: p}, name, p), string(data), o.Seed})
	})
}

// generateIntoPack adds each puzzle as it is found. None is like one that the pack holds, or that was dropped from it.
func generateIntoPack(c *call) (any, error) {
	o := c.generateOptions()
	o.Exclude = c.heldOrDropped()
	return nil, c.generate(o, func(p puzzle.Puzzle) {
		c.edit(func(e *pack.Editor) error { _, err := e.Add(p); return err })
		c.send(object{"id": p.ID})
	})
}

func (c *call) generate(o generate.Options, take func(puzzle.Puzzle)) error {
	if err := c.ctx.Err(); err != nil {
		return err // the options may be unsettled
	}
	err := generate.Run{Options: o}.Do(c.ctx, func(now generate.Step) error {
		if now.Find != nil {
			take(now.Find.Puzzle)
		}
		c.report(progress{Done: now.Found, Total: o.Count, Attempts: int(now.Units)})
		return nil
	})
	if errors.Is(err, generate.ErrShort) {
		return pack.WithCode("short", err)
	}
	return err
}
