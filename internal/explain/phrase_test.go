package explain

import (
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func TestPhrase(t *testing.T) {
	var moving, laying []puzzle.Move
	for _, to := range []string{"c1", "c2", "c3", "c4", "c5", "c6"} {
		for _, from := range []string{"a1", "a2", "a3", "a4", "a5"} {
			moving = append(moving, testpos.Moves(from+"-"+to)...)
		}
		for _, strokes := range []string{"h", "v", "d", "u"} {
			laying = append(laying, testpos.Moves(to+"="+strokes)...)
		}
	}
	moving = append(moving, testpos.Moves("a1=v")...)
	for _, c := range []struct {
		moves, legal []puzzle.Move
		want         string
	}{
		{moving[:2], moving, "a1-c1 or a2-c1"},
		{moving, moving, "any move"},
		{moving[:10], moving, "any tile to c1 or c2"},
		{moving[1:5], moving, "any tile but a1 to c1"},
		{moving[:3], moving, "a1-c1, a2-c1 or a3-c1"},
		{slices.Concat(moving[:5], moving[30:]), moving, "any tile to c1; or a1=v"},
		{testpos.Moves("a2-c1 a2-c2 a2-c3 a2-c4 a2-c6"), moving, "a2 anywhere but c5"},
		{testpos.Moves("a1-c1 a2-c1 a1-c2 a2-c2"), moving, "a1 or a2 to c1 or c2"},
		{moving[1:], moving, "any move but these: a1-c1"},
		{laying[:4], laying, "any tile on c1"},
		{testpos.Moves("a1 b1 c1 d1"), testpos.Moves("a1 b1 c1 d1 e1 f1 g1 h1"), "a1, b1, c1 or d1"},
	} {
		if got := (voice{Words: locale.English()}).phrase(c.moves, c.legal); got != c.want {
			t.Errorf("%v: got %q, want %q", c.moves, got, c.want)
		}
	}
}
