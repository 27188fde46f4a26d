package pdf

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testexec"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/export/exporttest"
	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
)

// wide is a win in 1 on a table of 64 columns.
var wide = "simple:b:BBBB/GGGG/1G1B/1GBGB/GBG" + strings.Repeat(".", 60) + "B"

func write(t *testing.T, book export.Book, layout Layout) []byte {
	t.Helper()
	pdf, _, err := Write(book, layout)
	if err != nil {
		t.Fatal(err)
	}
	return pdf
}

// poppler runs one of Poppler's programs, with the PDF's path in place of "PDF".
// Any complaint about the file fails the test.
func poppler(t *testing.T, pdf []byte, program string, args ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "booklet.pdf")
	if err := os.WriteFile(path, pdf, 0o600); err != nil {
		t.Fatal(err)
	}
	args[slices.Index(args, "PDF")] = path
	var complaints bytes.Buffer
	cmd := exec.CommandContext(t.Context(), testexec.Program(t, program), args...)
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v %s", program, err, &complaints)
	}
	return string(out)
}

// pagesOf returns the text of each page, with single spaces.
func pagesOf(t *testing.T, pdf []byte) []string {
	t.Helper()
	pages := strings.Split(poppler(t, pdf, "pdftotext", "-raw", "PDF", "-"), "\f")
	for i, page := range pages {
		pages[i] = strings.Join(strings.Fields(page), " ")
	}
	return pages[:len(pages)-1]
}

func TestEveryLayoutHoldsEverythingWithinTheMargins(t *testing.T) {
	for _, lang := range []string{"en", "fr"} {
		book := exporttest.Book(t, lang, exporttest.SimplePlacing, exporttest.DoubleMove, exporttest.AdvancedPlacing, exporttest.WithDuals)
		book.Title, book.Entries[0].Title = strings.Repeat("Long title ", 60), strings.Repeat("W", 300)
		book.Entries = slices.Repeat(book.Entries, 6)
		for _, layout := range []Layout{{false, 1}, {true, 2}, {false, 4}, {true, 6}} {
			t.Run(fmt.Sprint(lang, layout), func(t *testing.T) {
				pdf := write(t, book, layout)
				checkPages(t, pagesOf(t, pdf), book, layout.PerPage)
				checkMargins(t, pdf, layout)
			})
		}
	}
}

func checkPages(t *testing.T, pages []string, book export.Book, perPage int) {
	t.Helper()
	say, firstSolution := book.Words, 2+len(book.Entries)/perPage
	for page, want := range map[int]string{1: say.Booklet.Rules, firstSolution: say.Booklet.Solutions, len(pages) - 1: say.Booklet.CutOut} {
		if !strings.HasPrefix(pages[page][strings.Index(pages[page], "…"):], fmt.Sprintf("… %d %s", page+1, want)) {
			t.Errorf("page %d is not %q: %s", page+1, want, pages[page])
		}
	}
	solutions := strings.Join(pages[firstSolution:], " ")
	for i, entry := range book.Entries {
		if page := pages[2+i/perPage]; !strings.Contains(page, say.Task(entry.Puzzle)) || strings.Contains(page, entry.Keys[0].String()) {
			t.Errorf("puzzle %d lacks its task, or shows its key: %s", i+1, page)
		}
		var found bool
		if _, solutions, found = strings.Cut(solutions, draw.Line(entry.Position, entry.Solution)+" "+uniqueness(say, entry)[:12]); !found {
			t.Fatalf("the solution of puzzle %d is missing", i+1)
		}
	}
}

func checkMargins(t *testing.T, pdf []byte, layout Layout) {
	t.Helper()
	width, height := layout.paper()
	boxes := regexp.MustCompile(`xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<`).
		FindAllStringSubmatch(poppler(t, pdf, "pdftotext", "-bbox", "PDF", "-"), -1)
	if len(boxes) == 0 {
		t.Fatal("the booklet has no words")
	}
	for _, box := range boxes {
		for i, limit := range []float64{width, height, width, height} {
			points, err := strconv.ParseFloat(box[i+1], 64)
			if at, least := points*25.4/72, []float64{sideMargin - 1, 10}[i%2]; err != nil || at < least || at > limit-least {
				t.Fatalf("%q is in the margin", box[0])
			}
		}
	}
}

func TestWideTableGetsItsOwnPage(t *testing.T) {
	book := exporttest.Book(t, "en", exporttest.SimplePlacing, wide, exporttest.SimpleMoving)
	layout := Layout{PerPage: 6}
	pdf := write(t, book, layout)
	for i, page := range pagesOf(t, pdf)[2:5] {
		if strings.Count(page, "Puzzle ") != 1 || !strings.Contains(page, fmt.Sprint("Puzzle ", i+1)) {
			t.Errorf("puzzle %d is not alone on its page: %s", i+1, page)
		}
	}
	checkMargins(t, pdf, layout)
}

func TestVectorArtWithEmbeddedFontsAndTheSameBytes(t *testing.T) {
	book := exporttest.Book(t, "fr", exporttest.AdvancedPlacing, exporttest.SimpleMoving)
	pdf := write(t, book, Layout{PerPage: 4})
	for range 5 {
		if !bytes.Equal(pdf, write(t, book, Layout{PerPage: 4})) {
			t.Fatal("two runs differ")
		}
	}
	if fonts := poppler(t, pdf, "pdffonts", "PDF"); strings.Count(fonts, "\n") != 4 || strings.Count(fonts, "Identity-H       yes") != 2 {
		t.Errorf("want two embedded fonts:\n%s", fonts)
	}
	if images := poppler(t, pdf, "pdfimages", "-list", "PDF"); strings.Count(images, "\n") != 2 {
		t.Errorf("want no image:\n%s", images)
	}
}

func TestTitlesStayTextAndMissingCharactersWarn(t *testing.T) {
	book := exporttest.Book(t, "en", exporttest.SimplePlacing, exporttest.SimpleMoving)
	book.Entries[0].Title, book.Entries[1].Title = "e\u0301té) Tj \\( {nb} \x1b", "五 🎲"
	pdf, warnings, err := Write(book, Layout{PerPage: 2})
	if err != nil {
		t.Fatal(err)
	}
	if page := pagesOf(t, pdf)[2]; !strings.Contains(page, `1. été) Tj \( {nb} \x1b`) || !strings.Contains(page, "2. ? ?") {
		t.Errorf("the titles became: %s", page)
	}
	if len(warnings) != 1 || !regexp.MustCompile(`puzzle 2 .*U\+4E94.*U\+1F3B2`).MatchString(warnings[0]) {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestFontHasEveryCharacterOfBothLanguages(t *testing.T) {
	setter, err := newTypesetter()
	if err != nil {
		t.Fatal(err)
	}
	for _, lang := range []string{"en", "fr"} {
		setter.fit(fmt.Sprint(*exporttest.Book(t, lang).Words, "·–…"), lang)
	}
	if len(setter.warnings) > 0 {
		t.Error(setter.warnings)
	}
}
