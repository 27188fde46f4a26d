package export_test

import (
	"bytes"
	"encoding/xml"
	"image/color"
	"image/png"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testbook"
	"github.com/fivefive-puzzles/fivefive/internal/explain"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func TestPictureIsXMLWithItsTitleAsText(t *testing.T) {
	book := testbook.Book(t, "fr", testbook.AdvancedPlacing)
	entry := book.Entries[0]
	entry.Title = testbook.HostileTitle
	var image struct {
		Title   string   `xml:"title"`
		Texts   []string `xml:"text"`
		Scripts []string `xml:"script"`
	}
	if err := xml.Unmarshal(export.Picture{Book: book, Entry: entry}.SVG(), &image); err != nil {
		t.Fatal(err)
	}
	if image.Title != text.Printable(entry.Title) || len(image.Scripts) > 0 {
		t.Errorf("the title became %q, with the scripts %q", image.Title, image.Scripts)
	}
	for _, want := range []string{"a", "1", "Main de Bleu", "Main de Vert", "Bleu joue et gagne en 2 coups", "Règle avancée"} {
		if !slices.Contains(image.Texts, want) {
			t.Errorf("%q is not among %q", want, image.Texts)
		}
	}
}

func TestPictureOwesNothingToTheSolution(t *testing.T) {
	book := testbook.Book(t, "en", testbook.DoubleMove)
	blind := book.Entries[0]
	blind.Solution, blind.Keys, blind.Themes, blind.Lesson = nil, nil, nil, explain.Lesson{}
	if !bytes.Equal(export.Picture{Book: book, Entry: blind}.SVG(), export.Picture{Book: book, Entry: book.Entries[0]}.SVG()) {
		t.Error("the image depends on the solution")
	}
}

// TestPNGShowsWhatTheSVGDoes looks for the colour of each tile of the SVG, in its place in the PNG.
func TestPNGShowsWhatTheSVGDoes(t *testing.T) {
	book := testbook.Book(t, "en", testbook.SimpleMoving)
	picture := export.Picture{Book: book, Entry: book.Entries[0]}
	type shape struct {
		X    float64 `xml:"x,attr"`
		Y    float64 `xml:"y,attr"`
		CX   float64 `xml:"cx,attr"`
		CY   float64 `xml:"cy,attr"`
		Fill string  `xml:"fill,attr"`
	}
	var svg struct {
		Width   float64 `xml:"width,attr"`
		Squares []shape `xml:"rect"`
		Discs   []shape `xml:"circle"`
	}
	if err := xml.Unmarshal(picture.SVG(), &svg); err != nil {
		t.Fatal(err)
	}
	file, err := picture.PNG()
	if err != nil {
		t.Fatal(err)
	}
	image, err := png.Decode(bytes.NewReader(file))
	if err != nil || image.Bounds().Dx() != 1080 {
		t.Fatal(image.Bounds(), err)
	}
	tiles, scale := 0, 1080/svg.Width
	for _, s := range slices.Concat(svg.Squares, svg.Discs) {
		if s.Fill != "#2a5fb4" && s.Fill != "#cdf0b4" {
			continue
		}
		tiles++
		rgb, _ := strconv.ParseUint(s.Fill[1:], 16, 32)
		if got := image.At(int((s.X+s.CX+8)*scale), int((s.Y+s.CY+8)*scale)); got != (color.RGBA{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 0xff}) {
			t.Errorf("the tile %+v is %v", s, got)
		}
	}
	if tiles != 18 {
		t.Errorf("there are %d tiles", tiles)
	}
}

func TestTheSolutionsDiagramHoldsEveryCellThatIsPrinted(t *testing.T) {
	book := testbook.Book(t, "en", testbook.SimplePlacing, testbook.SimpleMoving, testbook.AdvancedMoving, testbook.DoubleMove, testbook.Tall, testbook.Save)
	for _, entry := range book.Entries {
		diagram, lesson := entry.Solved(), entry.Lesson
		if len(diagram.Bands) != len(lesson.Lines) || !slices.Equal(diagram.Stranded, lesson.CutOff) {
			t.Fatalf("%s lacks the marks %v", entry.Position, lesson.Marks)
		}
		printed := text.Join(entry.Solution, " ") + " " + lesson.Idea + " " + lesson.Key.Text + " " + lesson.Try.Text
		for _, variation := range lesson.Variations {
			printed += " " + variation.Text
		}
		for _, name := range regexp.MustCompile(`\b_?[a-z]_?\d+\b`).FindAllString(printed, -1) {
			if cell, err := puzzle.ParseCell(name); err != nil || diagram.Frame.Holding(cell) != diagram.Frame {
				t.Errorf("%s is off the diagram of %s: %s", name, entry.Position, printed)
			}
		}
	}
}
