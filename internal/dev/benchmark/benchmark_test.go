package main

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func TestASetGivesARowOrItsPositions(t *testing.T) {
	for list, want := range map[bool]string{
		false: `\|\n\| simple-moving-2 \| 20 \| [\d.]+ (\| [\d.]+ \([\d.]+\) ){2}\| – (\| [\d.]+ \([\d.]+\) ){2}\|\n$`,
		true:  `^(simple:\S+\n){20}$`,
	} {
		var out strings.Builder
		err := benchmark{seed: 1, limit: time.Minute, only: "simple-moving-2", list: list}.run(t.Context(), &out)
		if err != nil || !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("got %v and:\n%s", err, &out)
		}
	}
}

func TestAColumnMustAgreeUnlessItIsCutShort(t *testing.T) {
	var c column
	err := c.time(t.Context(), time.Second, time.Minute, func(ctx context.Context) error {
		return confirm(ctx, solver.New(solver.Options{}), testpos.Position("simple:g:B"), 2, solver.Result{WinIn: 2})
	})
	if !errors.Is(err, errDiffer) {
		t.Errorf("a different answer: %v", err)
	}
	err = c.time(t.Context(), time.Second, time.Millisecond, func(ctx context.Context) error {
		<-ctx.Done()
		return ctx.Err()
	})
	if err != nil || !strings.HasPrefix(c.String(), "> ") {
		t.Errorf("a capped run: %v, %v", c, err)
	}
}

func TestTheEnginesAreHeldAgainstEachOther(t *testing.T) {
	var out strings.Builder
	if err := agree(t.Context(), &out, 1, 20); err != nil || !strings.Contains(out.String(), "on 20 positions, 2 of them") {
		t.Errorf("got %v and %q", err, &out)
	}
}
