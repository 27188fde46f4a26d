package main

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestEveryKindIsCommitted(t *testing.T) {
	sets, err := readSets()
	if err != nil || len(sets) != len(kinds) {
		t.Fatalf("%d sets for %d kinds: %v", len(sets), len(kinds), err)
	}
	for i, k := range kinds {
		if set := sets[i]; set.name != k.name() || set.n != k.n || len(set.positions) != k.wins+k.others {
			t.Errorf("%s has %d positions at N=%d; want %+v", set.name, len(set.positions), set.n, k)
		}
	}
}

func TestASetGivesARow(t *testing.T) {
	var out strings.Builder
	if err := run(t.Context(), &out, "simple-placing-2", time.Minute); err != nil {
		t.Fatal(err)
	}
	if !regexp.MustCompile(`\n\| simple-placing-2 \| 20 \| [\d.]+ \| [\d.]+ \| \d+ \| \d+% \| [\d.]+ \| [\d.]+ \| \S+ \|\n$`).MatchString(out.String()) {
		t.Errorf("got:\n%s", &out)
	}
}

func TestARivalMustAgreeUnlessItIsCutShort(t *testing.T) {
	var r race
	err := r.run(t.Context(), time.Second, time.Minute, func(context.Context) (bool, error) { return false, nil })
	if !errors.Is(err, errDisagree) {
		t.Errorf("a different answer: %v", err)
	}
	err = r.run(t.Context(), time.Second, time.Millisecond, func(ctx context.Context) (bool, error) {
		<-ctx.Done()
		return false, ctx.Err()
	})
	if err != nil || !strings.HasPrefix(r.String(), "> ") {
		t.Errorf("a capped run: %v, %v", r, err)
	}
}
