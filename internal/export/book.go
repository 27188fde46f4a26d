package export

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/bidi"

	"github.com/fivefive-puzzles/fivefive/internal/draw"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// Book is puzzles in order, under a title and in a language.
type Book struct {
	Title, Author, Introduction string
	Say                         *locale.Words
	// Chapters cover all the entries in order, or there are none.
	Chapters []Chapter
	Entries  []Entry
	// Skipped is added to the number of each puzzle.
	Skipped int
}

// Chapter is the run of entries Entries[Start:Start+Count]. Entries that belong to no
// chapter form one with no title.
type Chapter struct {
	Title, Author, Introduction string
	Start, Count                int
}

// Entry is a proved win or save with every field filled in.
type Entry struct {
	puzzle.Puzzle
	// Keys is every first move that wins in WinIn, or the one that saves.
	Keys []puzzle.Move
	// Lesson is whole in a booklet. Rows and pictures need only that of [explain.Brief].
	Lesson explain.Lesson
	// Date is the puzzle's day, or zero.
	Date time.Time
	// Tree is the whole solution, if it was asked for.
	Tree *solver.Tree
	// Input and Index say where the puzzle was read.
	Input string
	Index int
}

// Framed returns the entry in the coordinates of [puzzle.Puzzle.Framed], in which its
// diagram starts at a1 however the position was typed.
func (e Entry) Framed() Entry {
	e.Keys = puzzle.Puzzle{Position: e.Position, Solution: e.Keys}.Framed().Solution
	e.Puzzle = e.Puzzle.Framed()
	return e
}

// margin is the number of empty cells all round a puzzle's diagram.
const margin = 2

// Diagram returns the diagram that sets the puzzle. Nothing in it depends on the
// solution.
func (e Entry) Diagram() draw.Diagram {
	d := draw.New(e.Position)
	d.Frame = draw.Around(e.Position, margin)
	return d
}

// Solved returns the diagram at the end of the main line, with what the lesson marks.
// Its frame holds every move that the lesson prints.
func (e Entry) Solved() draw.Diagram {
	d, _ := draw.Numbered(e.Position, e.Solution) // it has been proved
	for _, line := range e.Lesson.Lines {
		d.Bands = append(d.Bands, line)
	}
	d.Stranded = e.Lesson.CutOff
	for _, cell := range e.Lesson.Cells() {
		d.Frame = d.Frame.Holding(cell)
	}
	return d
}

// MainLine returns the solution with its numbers, as it is printed.
func (e Entry) MainLine() string {
	return Unbroken(strings.Join(draw.NumberedMoves(e.Position, e.Position.ToMove(), 0, e.Solution), "   "))
}

// Heading returns the number of Entries[i] with its title, or with a plain word for none.
func (b Book) Heading(i int) string {
	if title := Isolated(b.Entries[i].Title); title != "" {
		return strconv.Itoa(b.Skipped+i+1) + ". " + title
	}
	return b.Say.Say("game.puzzle", "n", b.Skipped+i+1)
}

// Task returns what the solver of a puzzle is asked to do.
func (b Book) Task(e Entry) string {
	player := b.Say.Say("game.player." + e.Position.ToMove().String())
	if e.SaveIn > 0 {
		return b.Say.Say("game.task.save", "player", player, "n", e.SaveIn)
	}
	return b.Say.Say("game.task.win", "player", player, "n", e.WinIn)
}

// Byline returns the words that credit an author, if there is one.
func (b Book) Byline(author string) string {
	if author = Isolated(author); author == "" {
		return ""
	}
	return b.Say.Say("game.by", "author", author)
}

// Caption names the variant of a puzzle, whatever is unusual in its rules, and its day.
func (b Book) Caption(e Entry) string {
	rules := e.Position.Rules()
	parts := []string{b.Say.Say("game.variant." + rules.Variant.String())}
	if rules.LoneTile == puzzle.LoneTileNextTurn {
		parts = append(parts, b.Say.Say("game.next-turn"))
	}
	if rules.TileSet != (puzzle.TileSet{}) {
		parts = append(parts, b.Say.Say("game.tiles", "tiles", rules.TileSet))
	}
	if !e.Date.IsZero() {
		parts = append(parts, e.Date.Format(b.Say.Say("export.date")))
	}
	return strings.Join(parts, " · ")
}

// Hands returns the labels of the hands, by colour.
func (b Book) Hands() [2]string {
	return [2]string{b.Say.Say("game.hand.blue"), b.Say.Say("game.hand.green")}
}

// Shown returns a title or a name as an export shows it: on one line, with any
// control character spelt out.
func Shown(title string) string { return text.Printable(text.OneLine(title)) }

// Isolated is Shown for a page or an SVG. It sets a text that reads from right to left
// apart, so that the numbers and punctuation in it and round it keep their places.
func Isolated(title string) string {
	if title = Shown(title); rightToLeft(title) {
		return "\u2068" + title + "\u2069"
	}
	return title
}

func rightToLeft(words string) bool {
	return strings.ContainsFunc(words, func(letter rune) bool {
		properties, _ := bidi.LookupRune(letter)
		return properties.Class() == bidi.R || properties.Class() == bidi.AL
	})
}

// Paragraphs returns the paragraphs of an introduction, which blank lines part, as they are shown.
func Paragraphs(introduction string) []string {
	paragraphs := regexp.MustCompile(`\n\s*\n`).Split(introduction, -1)
	for i, paragraph := range paragraphs {
		paragraphs[i] = Shown(paragraph)
	}
	return slices.DeleteFunc(paragraphs, func(paragraph string) bool { return paragraph == "" })
}

// moveNumber matches the number of a move and the start of the move.
var moveNumber = text.Pattern(`(^|[ (\x{a0}])(\d+[.…]) ([a-z_])`)

// Unbroken returns a text in which no line can end with the number of a move.
func Unbroken(words string) string { return moveNumber().ReplaceAllString(words, "$1$2\u00a0$3") }

// TranslateTitle translates a title that generate makes of parts, such as "Win in 2-3, simple rule".
// Any other title is returned as it is.
func TranslateTitle(title string, say *locale.Words) string {
	english := locale.English()
	ids := slices.Sorted(maps.Keys(english.Messages("titles")))
	depths := regexp.MustCompile(`(\d+-)?(\d+)$`)
	parts := strings.Split(title, ", ")
	for i, part := range parts {
		var values []any
		if found := depths.FindStringSubmatch(part); found != nil {
			deepest, _ := strconv.Atoi(found[2]) // it only chooses the plural form
			values = []any{"range", found[0], "n", deepest}
		}
		at := slices.IndexFunc(ids, func(id string) bool { return english.Say(id, values...) == part })
		if at < 0 {
			return title
		}
		parts[i] = say.Say(ids[at], values...)
	}
	return strings.Join(parts, ", ")
}
