package puzzle_test

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

const megabyte = 1 << 20

func aliasBomb() string {
	bomb := "position: simple:g:B\nx-0: &a0 [x, x]\n"
	for i := 1; i < 28; i++ {
		bomb += fmt.Sprintf("x-%d: &a%d [*a%d, *a%[3]d]\n", i, i, i-1)
	}
	return bomb
}

func TestLimits(t *testing.T) {
	const next = "---\nposition: simple:b:G\n"
	long := strings.Repeat("x", megabyte+1)
	for name, test := range map[string][2]string{
		"64 columns":      {"B" + strings.Repeat(".", 63), "simple:g:B"},
		"65 columns":      {"B" + strings.Repeat(".", 64), "limit@1"},
		"64 rows":         {"B" + strings.Repeat("\n.", 63), "simple:g:B"},
		"65 rows":         {"B" + strings.Repeat("\n.", 64), "limit@65"},
		"65 rows on one":  {"simple:g:B" + strings.Repeat("/", 64), "limit@1"},
		"endless strokes": {"advanced:b:B" + strings.Repeat("hv", megabyte/4), "invalid-position@1"},
		"line of a list":  {"simple:g:B\n" + long + "\n" + long + "\nsimple:b:G", "simple:g:B limit@2 limit@3 simple:b:G"},
		"first line":      {long + "\nsimple:b:G", "limit@1 simple:b:G"},
		"first JSON line": {long + "\n{position: 'simple:b:G'}", "limit@1 simple:b:G"},
		"first key":       {"title: " + long + "\nposition: simple:g:B\n" + next, "limit@1 simple:b:G"},
		"document":        {"position: simple:g:B\n" + strings.Repeat("# padding\n", megabyte/10) + next, "limit@1 simple:b:G"},
		"YAML nesting":    {"x-a: " + strings.Repeat("[", 40) + strings.Repeat("]", 40) + "\n" + next, "limit@1 simple:b:G"},
		"endless nesting": {"x-a: " + strings.Repeat("[", 50000) + "\n" + next, "limit@1 simple:b:G"},
		"JSON nesting":    {strings.Repeat("[", 40) + strings.Repeat("]", 40), "limit@1"},
		"alias cycle":     {"x-a: &a [*a]\n" + next, "limit@1 simple:b:G"},
		"merge cycle":     {"&a {<<: *a}: 1\n" + next, "limit@1 simple:b:G"},
		"alias bomb":      {aliasBomb() + next, "limit@2 simple:b:G"},
	} {
		if got := outline(test[0], puzzle.ReadOptions{}); got != test[1] {
			t.Errorf("%s: got %s, want %s", name, got, test[1])
		}
	}
}

// endless repeats a text for ever.
type endless struct {
	text string
	read int
}

func (e *endless) Read(buffer []byte) (int, error) {
	for i := range buffer {
		buffer[i] = e.text[(e.read+i)%len(e.text)]
	}
	e.read += len(buffer)
	return len(buffer), nil
}

func TestEndlessDocumentsAreRefusedOnce(t *testing.T) {
	for _, text := range []string{"\x00", "x", "key: " + strings.Repeat("x", 500) + "\n"} {
		source, items := &endless{text: text}, 0
		for _, err := range puzzle.Read("", source, puzzle.ReadOptions{}) {
			if items++; err == nil || items > 1 || source.read > 17*megabyte {
				t.Fatalf("%.8q: item %d is %v, after %d bytes", text, items, err, source.read)
			}
		}
		if items != 1 {
			t.Errorf("%.8q is not refused", text)
		}
	}
}

// A reader that is asked for more before the last item was yielded would block on a pipe.
func TestItemsArriveWithoutReadingAhead(t *testing.T) {
	for _, text := range []string{
		"simple:g:B\n", "simple:g:B\r", "expert:b:BG\n", "simple:b\n", "{\"position\": \"simple:g:B\"}\n",
		"position: simple:g:B\n---\n", "\xff\xfes\x00i\x00m\x00p\x00l\x00e\x00:\x00b\x00:\x00\n\x00",
	} {
		more, items := &endless{text: "simple:b:\n"}, 0
		puzzle.Read("", io.MultiReader(strings.NewReader(text), more), puzzle.ReadOptions{})(func(puzzle.Puzzle, error) bool {
			items++
			return false
		})
		if items != 1 || more.read > 0 {
			t.Errorf("%q: %d items after %d bytes too many", text, items, more.read)
		}
	}
}

func TestListsAreReadInFlatMemory(t *testing.T) {
	var early, late runtime.MemStats
	items := 0
	for _, err := range puzzle.Read("", &endless{text: "# comment\n\nsimple:g:1B/BG\n"}, puzzle.ReadOptions{}) {
		if err != nil {
			t.Fatal(err)
		}
		if items++; items == 1000 {
			runtime.GC()
			runtime.ReadMemStats(&early)
		} else if items == 30_000 {
			runtime.GC()
			runtime.ReadMemStats(&late)
			break
		}
	}
	if late.HeapAlloc == 0 || late.HeapAlloc > early.HeapAlloc+megabyte/2 {
		t.Errorf("the heap went from %d to %d bytes in %d items", early.HeapAlloc, late.HeapAlloc, items)
	}
}

func TestAFailedReadGivesNoPartOfAPuzzle(t *testing.T) {
	broken := errors.New("broken disk")
	for _, start := range []string{"", "s", "simple:g:B", "table: |\n  B\n"} {
		var got []error
		for _, err := range puzzle.Read("", io.MultiReader(strings.NewReader(start), iotest.ErrReader(broken)), puzzle.ReadOptions{}) {
			got = append(got, err)
		}
		if len(got) != 1 || !errors.Is(got[0], broken) {
			t.Errorf("after %q: %v", start, got)
		}
	}
}

func BenchmarkReadList(b *testing.B) {
	list := strings.Repeat("simple:g://2G1B/2GBGB/3GB\n", b.N)
	for _, err := range puzzle.Read("", strings.NewReader(list), puzzle.ReadOptions{}) {
		if err != nil {
			b.Fatal(err)
		}
	}
}
