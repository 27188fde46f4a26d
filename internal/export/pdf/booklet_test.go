package pdf

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testbook"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testexec"
	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/export"
)

// wide is a win in 1 on a table of 64 columns.
var wide = "simple:b:BBBB/GGGG/1G1B/1GBGB/GBG" + strings.Repeat(".", 60) + "B"

func repeated(book export.Book, times int) export.Book {
	book.Entries = slices.Repeat(book.Entries, times)
	return book
}

// whole is the layout that has every part, however few the puzzles.
var whole = Layout{Parts: Parts}

func write(t *testing.T, book export.Book, layout Layout) (pdf []byte, warnings []string) {
	t.Helper()
	pdf, warnings, err := Write(book, layout)
	if err != nil {
		t.Fatal(err)
	}
	return pdf, warnings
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
		pages[i] = spaced(page)
	}
	return pages[:len(pages)-1]
}

func spaced(text string) string { return strings.Join(strings.Fields(text), " ") }

// pageWith returns the number of the first page that holds a text, or 0.
func pageWith(pages []string, text string) int {
	return 1 + slices.IndexFunc(pages, func(page string) bool { return strings.Contains(page, spaced(text)) })
}

func TestEveryLayoutHoldsEverythingWithinTheMargins(t *testing.T) {
	for lang, layouts := range map[string][]Layout{"en": {{PerPage: 1}, {Letter: true, PerPage: 6}}, "fr": {{Letter: true, PerPage: 2}, {}}} {
		book := repeated(testbook.Book(t, lang, testbook.SimplePlacing, testbook.DoubleMove, testbook.AdvancedPlacing, testbook.WithDuals, testbook.Save), 3)
		long := strings.Repeat("Long words ", 60)
		book.Title, book.Author, book.Introduction = long, long, strings.Repeat(long+"\n\n", 9)
		book.Entries[0].Title, book.Entries[0].Author = strings.Repeat("W", 300), long
		book.Chapters = []export.Chapter{
			{Count: 1},
			{Title: long, Author: long, Introduction: strings.Repeat(long, 9), Start: 1, Count: 6},
			{Title: "Last", Introduction: "A few words.", Start: 7, Count: 8},
		}
		for _, layout := range layouts {
			t.Run(fmt.Sprint(lang, layout), func(t *testing.T) {
				pdf, _ := write(t, book, layout)
				checkPages(t, pagesOf(t, pdf), book)
				checkMargins(t, pdf, layout)
			})
		}
	}
}

// checkPages follows the contents to each part, and looks for each puzzle there.
func checkPages(t *testing.T, pages []string, book export.Book) {
	t.Helper()
	say := book.Say
	part := func(id string) int {
		heading := spaced(say.Say(id))
		listed := regexp.MustCompile(regexp.QuoteMeta(heading) + ` (\d+)`).FindStringSubmatch(pages[1])
		if listed == nil {
			t.Fatalf("the contents lack %q: %s", heading, pages[1])
		}
		number, _ := strconv.Atoi(listed[1])
		if !strings.HasPrefix(pages[number-1], heading) {
			t.Fatalf("page %d does not open %q: %s", number, heading, pages[number-1])
		}
		return number
	}
	rules, guide, hints, solutions := part("booklet.rules"), part("booklet.guide"), part("booklet.hints.heading"), part("booklet.solutions")
	if guide != rules+1 || part("booklet.cut-out.heading") != len(pages) {
		t.Error("the rules, or the tiles to cut out, take more than a page")
	}
	if count := strings.Count(strings.Join(pages, " "), spaced(say.Say("booklet.unique.key.text"))); count != 1 {
		t.Errorf("uniqueness is explained %d times", count)
	}
	opening := pageWith(pages, say.Say("game.chapter", "n", 2)+" Last "+say.Say("booklet.range", "first", 8, "last", 15)+" A few words.")
	if opening == 0 || !strings.Contains(pages[1], fmt.Sprintf("2 Last %s %d ", say.Say("booklet.range", "first", 8, "last", 15), opening)) {
		t.Errorf("the last chapter opens on page %d, and the contents are: %s", opening, pages[1])
	}
	puzzles, hinted := strings.Join(pages[guide:hints-1], " "), strings.Join(pages[hints-1:solutions-1], " ")
	if first := spaced(say.Say("booklet.see.hints", "n", hints) + " · " + say.Say("booklet.see.solutions", "n", solutions)); !strings.Contains(puzzles, first) {
		t.Errorf("no page of puzzles says %q", first)
	}
	for i, entry := range book.Entries[1:] {
		lesson, heading := entry.Lesson, book.Heading(i+1)
		if !strings.Contains(puzzles, heading+" "+spaced(book.Task(entry))) || strings.Contains(puzzles, entry.Keys[0].String()) {
			t.Errorf("%s lacks its task, or shows its key", heading)
		}
		if slices.ContainsFunc(lesson.Hints, func(hint string) bool { return !strings.Contains(hinted, fmt.Sprint(i+2, " ", spaced(hint))) }) {
			t.Errorf("%s lacks a hint", heading)
		}
		want := []string{draw.Moves(entry.Position, entry.Solution), lesson.Idea, lesson.Key.Text, lesson.Try.Text}
		for _, variation := range lesson.Variations {
			want = append(want, variation.Text)
		}
		page := pages[solutions-2+pageWith(pages[solutions-1:], heading)]
		if slices.ContainsFunc(want, func(words string) bool { return !strings.Contains(page, spaced(words)) }) {
			t.Errorf("%s lacks its lesson", heading)
		}
	}
}

func TestAShortOpeningTakesThePlaceOfOnePuzzle(t *testing.T) {
	book := repeated(testbook.Book(t, "en", testbook.SimplePlacing), 3)
	for introduction, later := range map[string]int{"A few words.": 0, strings.Repeat("Many words. ", 80): 1} {
		book.Chapters = []export.Chapter{{Title: "Forks", Introduction: introduction, Count: 3}}
		pdf, _ := write(t, book, whole)
		pages := pagesOf(t, pdf)
		if opening, last := pageWith(pages, "Chapter 1"), pageWith(pages, "Puzzle 3"); last != opening+later {
			t.Errorf("%d letters: the chapter opens on page %d, and its last puzzle is on page %d", len(introduction), opening, last)
		}
	}
}

func TestBookmarks(t *testing.T) {
	book := testbook.Book(t, "fr", testbook.SimplePlacing, testbook.Save)
	for i := range book.Entries { // so that both solutions fit one page, however they are worded
		book.Entries[i].Lesson = explain.Lesson{Hints: book.Entries[i].Lesson.Hints}
	}
	book.Chapters = []export.Chapter{{Title: "Été", Count: 1}, {Title: "Hiver", Start: 1, Count: 1}}
	pdf, _ := write(t, book, whole)
	var got []string
	for _, item := range regexp.MustCompile(`<item page="(\d+)">(.*)</item>`).FindAllStringSubmatch(poppler(t, pdf, "pdftohtml", "-xml", "-stdout", "PDF"), -1) {
		got = append(got, item[2]+" "+item[1])
	}
	want := "Sommaire 2, Les règles 3, Mode d’emploi 4, Été 5, Problème 1 5, Hiver 6, Problème 2 6, " +
		"Indices 7, Premiers indices 7, Deuxièmes indices 7, Troisièmes indices 7, Solutions 8, Été 8, Hiver 8, Tuiles à découper 9"
	if strings.Join(got, ", ") != want {
		t.Errorf("the bookmarks are %q", got)
	}
}

func checkMargins(t *testing.T, pdf []byte, layout Layout) {
	t.Helper()
	width, height := layout.paper()
	words := strings.Split(poppler(t, pdf, "pdftotext", "-bbox", "PDF", "-"), "<word ")[1:]
	if len(words) == 0 {
		t.Fatal("the booklet has no words")
	}
	for _, word := range words {
		quoted := strings.Split(word, `"`) // xMin, yMin, xMax and yMax
		for i, limit := range []float64{width, height, width, height} {
			points, err := strconv.ParseFloat(quoted[2*i+1], 64)
			if at, least := points*25.4/72, []float64{sideMargin - 1, 10}[i%2]; err != nil || at < least || at > limit-least {
				t.Fatalf("%q is in the margin", word)
			}
		}
	}
}

func TestWideTableGetsItsOwnPage(t *testing.T) {
	layout := Layout{PerPage: 6, Parts: Parts}
	pdf, _ := write(t, testbook.Book(t, "en", testbook.SimplePlacing, wide, testbook.Save), layout)
	for i, page := range pagesOf(t, pdf)[4:7] {
		if strings.Count(page, "Puzzle ") != 1 || !strings.Contains(page, fmt.Sprint("Puzzle ", i+1)) {
			t.Errorf("puzzle %d is not alone on its page: %s", i+1, page)
		}
	}
	checkMargins(t, pdf, layout)
}

func TestVectorArtWithEmbeddedFontsAndTheSameBytes(t *testing.T) {
	book := testbook.Book(t, "fr", testbook.AdvancedPlacing, testbook.DoubleMove)
	pdf, _ := write(t, book, whole)
	if again, _ := write(t, book, whole); !bytes.Equal(pdf, again) {
		t.Fatal("two runs differ")
	}
	if fonts := poppler(t, pdf, "pdffonts", "PDF"); strings.Count(fonts, "\n") != 4 || strings.Count(fonts, "Identity-H       yes") != 2 {
		t.Errorf("want two embedded fonts:\n%s", fonts)
	}
	if images := poppler(t, pdf, "pdfimages", "-list", "PDF"); strings.Count(images, "\n") != 2 {
		t.Errorf("want no image:\n%s", images)
	}
}

// TestMemoryForEachPuzzle weighs all that is held once the pages are drawn, and the file.
func TestMemoryForEachPuzzle(t *testing.T) {
	const count, most = 60, 10_000
	book := repeated(testbook.Book(t, "fr", testbook.AdvancedPlacing), count)
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	book.Chapters = []export.Chapter{{Count: count}}
	w := &writer{canvas: newCanvas(Layout{}, book), book: book, references: map[int][]reference{}}
	w.setParts("rules")
	before := heap()
	w.setParts("puzzles", "hints", "solutions")
	held := heap() - before
	pdf, err := w.bind()
	if each := (held + len(pdf)) / count; err != nil || each > most {
		t.Errorf("a puzzle takes %d bytes: %v", each, err)
	}
}

func TestUsersTextStaysTextAndMissingCharactersWarn(t *testing.T) {
	book := repeated(testbook.Book(t, "en", testbook.SimplePlacing), 4)
	book.Entries[0].Title, book.Entries[1].Title = "e\u0301té) Tj \\( {nb} \x1b", "五 🎲"
	book.Entries[2].Title, book.Entries[2].Author = "Two\nlines\tfolded\n", "Le\u2009club\r\n"
	book.Entries[3].Title = "«\u202fLe 1ᵉʳ dé\u00adfi\u2060\u202f»\u00a0: va\u2011t-il\u202f?"
	pdf, warnings := write(t, book, whole)
	page := pagesOf(t, pdf)[4]
	for _, want := range []string{`1. été) Tj \( {nb} \x1b`, "2. ? ?", "3. Two lines folded Green", "by Le club", "4. « Le 1ᵉʳ défi » : va-t-il ?"} {
		if !strings.Contains(page, want) {
			t.Errorf("%q is not in: %s", want, page)
		}
	}
	if len(warnings) != 1 || !regexp.MustCompile(`puzzle 2 .*U\+4E94.*U\+1F3B2`).MatchString(warnings[0]) {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestAHandfulIsAHandoutOfTwoPages(t *testing.T) {
	book := testbook.Book(t, "fr", testbook.Tall, testbook.AdvancedMoving, testbook.SimpleMoving, testbook.Save, testbook.DoubleMove, testbook.WithDuals)
	all := book.Entries
	for i := range all {
		all[i].Lesson.Idea = fmt.Sprint(i, strings.Repeat(" une très longue idée", 28))
	}
	for _, n := range []int{3, 4, handful} {
		book.Entries, book.Chapters = all[:n], []export.Chapter{{Title: "Un", Count: 1}, {Title: "Deux", Start: 1, Count: n - 1}}
		layout := Layout{Letter: true}
		pdf, _ := write(t, book, layout)
		pages := pagesOf(t, pdf)
		if len(pages) != 2 || !strings.Contains(pages[0], book.Title) {
			t.Fatalf("%d puzzles take the pages %q", n, pages)
		}
		for i, entry := range book.Entries {
			if pageWith(pages, book.Heading(i)+" "+book.Task(entry)) != 1 || pageWith(pages, entry.Lesson.Idea) != 2 {
				t.Errorf("puzzle %d of %d lacks its task or its idea", i+1, n)
			}
		}
		checkMargins(t, pdf, layout)
	}
}

func TestOnlyTheChosenPartsAreSet(t *testing.T) {
	book := testbook.Book(t, "en", testbook.SimplePlacing)
	signs := []string{"Find the forced win", "Contents", "There is no board", "Green to play", "First hints", "Reading a solution", "Photocopy"}
	for i, part := range Parts {
		pdf, _ := write(t, book, Layout{Parts: []string{part}})
		pages := pagesOf(t, pdf)
		for j, sign := range signs {
			if found := pageWith(pages, sign) > 0; found != (i == j) || pageWith(pages, ": page") > 0 {
				t.Errorf("%s: %q is found: %t, in %q", part, sign, found, pages)
			}
		}
	}
}
