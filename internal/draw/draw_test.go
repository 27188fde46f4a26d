package draw

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

func TestTerminal(t *testing.T) {
	for notation, want := range map[string]string{
		"simple:g:/1B/1BG": `Simple rule. Green to move.
    a b c d
 1  . . . .
 2  . B . .
 3  . B G .
 4  . . . .
Blue's hand: 7 tiles
Green's hand: 8 tiles
`,
		"advanced:g:BhdGhvu/1Bvd": `Advanced rule. Green to move.
   _a     a     b     c
_1  .     .     .     .
        ╲       │ ╱
 1  .   ─Bhd───Ghvu   .
            ╲ ╱ │
              ╲ │
 2  .     .    Bvd    .
                │ ╲
 3  .     .     .     .
Blue's hand: h ─  d ╲  hv ─│  du ╲╱  hvd ─│╲  hdu ─╲╱  hvdu ─│╲╱
Green's hand: h ─  d ╲  hv ─│  du ╲╱  hd ─╲  hu ─╱  hdu ─╲╱  hvdu ─│╲╱
`,
	} {
		if got := New(testpos.Position(notation)).Terminal(TerminalOptions{}); got != want {
			t.Errorf("%s is drawn as\n%s\nwant\n%s", notation, got, want)
		}
	}
}

func TestTerminalCanBeReadBack(t *testing.T) {
	source, escapes := testpos.NewSource(5), regexp.MustCompile("\x1b\\[[0-9;]*m")
	for range testpos.Rounds(100) {
		p := source.Position()
		d := New(p).WithMoves(p.Moves()[0])
		drawn := d.Terminal(TerminalOptions{})
		if coloured := d.Terminal(TerminalOptions{Colour: true}); coloured == drawn || escapes.ReplaceAllString(coloured, "") != drawn {
			t.Fatalf("colour does not only add colour:\n%s\n%s", drawn, coloured)
		}
		var ids []string
		for read, err := range puzzle.Read("drawing", strings.NewReader(drawn), puzzle.ReadOptions{}) {
			if err != nil {
				t.Fatalf("%v\n%s", err, drawn)
			}
			ids = append(ids, read.Position.ID())
		}
		if !slices.Equal(ids, []string{p.ID()}) {
			t.Fatalf("this is read back as %v:\n%s", ids, drawn)
		}
	}
}

func TestMoves(t *testing.T) {
	const placing, moving = "simple:g://2G1B/2GBGB/3GB", "simple:b:3BGBB/4GB/1GGBBG/G1GGB/4GBB"
	for _, c := range []struct {
		position, moves string
		attacker        puzzle.Colour
		played          int
		want            string
	}{
		{placing, "c6 f3 c5 c2 c7", puzzle.Green, 0, "1. c6 f3 2. c5 c2 3. c7"},
		{placing, "c6 f3 c5", puzzle.Blue, 2, "2… c6 3. f3 c5"},
		{moving, "f5-h_1 g5-i_2", puzzle.Blue, 0, "1. f5-h_1 2. g5-i_2"},
		{moving, "f5-h_1 g5-a2 a4-b2", puzzle.Green, 1, "1… f5-h_1 g5-a2 2. a4-b2"},
	} {
		if got := MovesFrom(testpos.Position(c.position), c.attacker, c.played, testpos.Moves(c.moves)); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

// recorder is a canvas that counts tiles, and keeps the strokes and the furthest point.
type recorder struct {
	squares, discs int
	strokes        [][2]Point
	furthest       Point
}

func (r *recorder) reach(p Point) { r.furthest = Point{max(r.furthest.X, p.X), max(r.furthest.Y, p.Y)} }

func (r *recorder) Rect(topLeft Point, width, height, _ float64, pen Pen) {
	if r.reach(topLeft.Plus(width, height)); pen.Fill == blueFill {
		r.squares++
	}
}

func (r *recorder) Circle(centre Point, radius float64, pen Pen) {
	if r.reach(centre.Plus(radius, radius)); pen.Fill == greenFill {
		r.discs++
	}
}

func (r *recorder) Line(from, to Point, pen Pen) {
	if r.reach(to); pen.Outline == Ink || pen.Outline == Paper {
		r.strokes = append(r.strokes, [2]Point{from, to})
	}
}

func (r *recorder) Text(at Point, _ string, _ Type) { r.reach(at) }

func TestPaintShowsEveryTileWithinItsSize(t *testing.T) {
	source := testpos.NewSource(6)
	for range 200 {
		d := New(source.Position())
		var r recorder
		d.Paint(&r, Point{}, 1, [2]string{})
		if r.squares != puzzle.TilesEach || r.discs != puzzle.TilesEach {
			t.Fatalf("%s: %d squares and %d discs on the table and in hand", d.Position, r.squares, r.discs)
		}
		if width, height := d.Size(); r.furthest.X > width+1e-9 || r.furthest.Y > height+1e-9 {
			t.Fatalf("%s reaches %v, beyond %g by %g", d.Position, r.furthest, width, height)
		}
	}
}

func TestStrokesReachTheEdgeAndStandOutInGrey(t *testing.T) {
	for colour, fill := range map[puzzle.Colour]RGB{puzzle.Blue: blueFill, puzzle.Green: greenFill} {
		var r recorder
		PaintTile(&r, Point{}, 1, colour, puzzle.Horizontal|puzzle.Vertical|puzzle.Down|puzzle.Up)
		for _, s := range r.strokes {
			toEdge := squareSide/2 - max(s[1].X, s[1].Y)
			if colour == puzzle.Green {
				toEdge = discRadius - math.Hypot(s[1].X, s[1].Y)
			}
			if len(r.strokes) != 4 || toEdge < 0 || toEdge > 0.045 { // half a stroke's width
				t.Errorf("%s's stroke %v ends %.3f from the edge", colour, s, toEdge)
			}
		}
		if contrast := math.Abs(grey(fill) - grey(inkOn(colour))); contrast < 0.6 {
			t.Errorf("%s's strokes differ from their tile by %.2f in grey", colour, contrast)
		}
	}
	if contrast := grey(greenFill) - grey(blueFill); contrast < 0.5 {
		t.Errorf("the players differ by %.2f in grey", contrast)
	}
}

func grey(c RGB) float64 {
	return (0.299*float64(c>>16) + 0.587*float64(c>>8&0xff) + 0.114*float64(c&0xff)) / 0xff
}

func TestLabels(t *testing.T) {
	d := New(testpos.Position("simple:g:/1B/1BG")).WithLabel("+2", puzzle.Cell{Col: 4, Row: 1}).WithLabel("*", puzzle.Cell{Col: 2, Row: 2})
	want := `     a  b  c  d  e
 1   .  .  .  .  .
 2   .  B  .  .  +2
 3   .  B  G* .  .
 4   .  .  .  .  .
`
	if got := d.table(false); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestNumbered(t *testing.T) {
	moves, _ := puzzle.ParseMoves("f5-h_1 g5-i_2") // a double move takes two numbers
	d, err := Numbered(testpos.Position("simple:b:3BGBB/4GB/1GGBBG/G1GGB/4GBB"), moves)
	want := map[puzzle.Cell]string{moves[0].From: "1", moves[0].To: "1", moves[1].From: "2", moves[1].To: "2"}
	if err != nil || !maps.Equal(d.Labels, want) || len(d.Lifted) != 2 || d.Frame.Holding(moves[1].From) != d.Frame {
		t.Errorf("got %+v, %v", d, err)
	}
	turned := testpos.Moves("i7=v h9=hv j7=hvdu c4=hvu i7=h")
	if d, _ := Numbered(testpos.Position("advanced:b://2Ghvdu/3Bvdu3Bhv/4Ghd1Gu/4GvduGv/4BuBhvdBhuGhu/3BvuBdu1Gdu"), turned); d.Labels[turned[0].To] != "1,3" {
		t.Errorf("a tile that is laid and then turned bears %q", d.Labels[turned[0].To])
	}
	if _, err := Numbered(d.Position, moves); err == nil {
		t.Error("an illegal line was drawn")
	}
}

func TestTerminalStatesTheReading(t *testing.T) {
	p := testpos.Position("simple:g:/1B/1BG").WithLoneTile(puzzle.LoneTileNextTurn)
	if got := New(p).Terminal(TerminalOptions{}); !strings.HasSuffix(got, "\nLone tile: next-turn\n") {
		t.Errorf("got\n%s", got)
	}
}
