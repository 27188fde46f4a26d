// Package testbook makes books for the tests of each format.
package testbook

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// Puzzles of each rule and phase, and of each thing that the exports treat apart.
const (
	SimplePlacing   = "simple:g://2G1B/2GBGB/3GB"
	SimpleMoving    = "simple:b:3B/2G/2GB1B/GGGB/1B2BG/2BGG/3BBG" // with a stranded tile
	AdvancedPlacing = "advanced:b:2Gdu/3Bdu/GhdGhduGhvd/1BhduGhvdu1Bhvdu/BhvuGhuBvdGhGdBhdBh/6Bd"
	AdvancedMoving  = "advanced:g:8Gdu/Bv6Bd/BhvGhvdu4Gu/BhuGhBhdu2GhduGvu/3Bhd1BhvuGhu/4Bdu1Ghvu/4BhvduGhv"
	DoubleMove      = "simple:b:3BGBB/4GB/1GGBBG/G1GGB/4GBB"
	EndsWithTurn    = "advanced:g:2GhvBu/1Bdu1Bvu/BvdGhvduGvd/1BvduGduGd/BhvuGhdGhdu/BhvduGhvuBh"
	WithDuals       = "simple:g:2B/BGGBG/1GBG/2B"
	// TwoWaysToFinish ends on either of two cells. StrandsItself has losing double moves. Tall fills a phone.
	TwoWaysToFinish = "advanced:g://3GhvdGhuBvdu1Ghdu/3BhvuBvuBhuBhv/2GduBuGvu/2BhBhvdu1GhvGd e6=h b6=du f2=hvdu"
	StrandsItself   = "advanced:b://2Bvdu1GduGhv/3BuBduGuGhduBhv/2BhvduGvBvdBvu/2BhBhvdGhvuGvd/6Ghvdu/5Gvu"
	Tall            = "advanced:b://2Gu1Gvdu/3BhvdGvuBhv/2Ghvdu1Bhu/2GduBvu1Bdu/2GhuBhvduGhvBv/3Bd/3GvGhvu g7=hdu c7-d3 d8-h8 d9-i9 e5=vd"
	// Save is proved as a save, under the reading next-turn.
	Save = "simple:g:1BB1B/GBGGB/2BBG/1GBGG/3G"
)

// HostileTitle must stay text in every format.
const HostileTitle = "=<script>alert('é')</script> & \"x\" \x1b[31m\u009b"

// Book returns a book of positions, each proved at whatever level it has, with its lesson.
// A space and a solution may follow a position.
func Book(t testing.TB, lang string, positions ...string) export.Book {
	t.Helper()
	say, err := locale.For(lang)
	if err != nil {
		t.Fatal(err)
	}
	book := export.Book{Title: say.Say("game.title"), Say: say}
	for i, notation := range positions {
		once, _ := entries.LoadOrStore(lang+notation, sync.OnceValues(func() (export.Entry, error) { return entryOf(context.WithoutCancel(t.Context()), notation, say) }))
		entry, err := once.(func() (export.Entry, error))()
		if err != nil {
			t.Fatalf("%s: %v", notation, err)
		}
		entry.Input, entry.Index = "test", i+1
		book.Entries = append(book.Entries, entry)
	}
	return book
}

// entries shares the work on each position between the tests.
var entries sync.Map

func entryOf(ctx context.Context, notation string, say *locale.Words) (export.Entry, error) {
	notation, line, _ := strings.Cut(notation, " ")
	given, check := puzzle.Puzzle{Position: testpos.Position(notation), Solution: testpos.Moves(line)}, solver.CheckOptions{Unique: puzzle.LevelNone}
	if notation == Save {
		given.Position, check = given.Position.WithLoneTile(puzzle.LoneTileNextTurn), solver.CheckOptions{Save: true}
	}
	s := solver.New(solver.Options{Engine: solver.Search})
	proved, report, err := generate.Prove(ctx, s, given, generate.CertifyOptions{Check: check})
	if err != nil || !report.Sound() {
		return export.Entry{}, cmp.Or(err, fmt.Errorf("it has the flaws %v", report.Flaws))
	}
	entry := export.Entry{Puzzle: proved.Puzzle, Keys: proved.Keys}.Framed()
	entry.Lesson, err = explain.Teach(ctx, s, entry.Puzzle, say)
	return entry, err
}
