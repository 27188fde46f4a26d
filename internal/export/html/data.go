package html

// The types of this file are the page's data; script/data.js declares the same.
//
// A node's legal moves are a table, with a row for each tile that can be picked up
// and a column for each cell. An entry is the index of an outcome, and equal outcomes
// are stored once: most wrong moves fail to one of a few replies, so the rows repeat,
// and gzip leaves little of them.

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/internal/game/draw"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

type (
	cell [2]int // column, row
	tile [4]int // column, row, colour, strokes
	move [5]int // from column, from row, to column, to row, strokes
	face [2]int // strokes, and strokes after a quarter turn
)

// illegal stands for an outcome where there is no move.
const illegal = -1

type puzzleData struct {
	ID         string `json:"id"`
	Heading    string `json:"heading"`
	Task       string `json:"task"`
	Caption    string `json:"caption"`
	Difficulty int    `json:"difficulty"`
	Player     int    `json:"player"`
	Frame      [4]int `json:"frame"` // left, top, right, bottom
	Nodes      []node `json:"nodes"`
}

// node is a position with the player to move.
type node struct {
	Left     int       `json:"left"`
	Tiles    []tile    `json:"tiles"`
	Hands    [2][]face `json:"hands"`
	Stranded []cell    `json:"stranded,omitempty"`
	Cells    []cell    `json:"cells"`
	Picks    []pick    `json:"picks"`
	Outcomes []outcome `json:"outcomes"`
	Hints    []hint    `json:"hints"`
	Best     move      `json:"best"`
}

// pick is a tile on the table, or a face from the hand turned one way.
type pick struct {
	From *cell `json:"from,omitempty"`
	// Strokes is what a tile shows once it is laid or turned.
	Strokes int `json:"strokes"`
	// To holds an outcome for each of the node's cells; those past its end are illegal.
	To   []int `json:"to"`
	Turn int   `json:"turn"`
}

// outcome is what comes of a move. Stranded and Line describe the table after Reply.
type outcome struct {
	Right    bool   `json:"right,omitempty"`
	Reply    []move `json:"reply,omitempty"`
	Stranded []cell `json:"stranded,omitempty"`
	Line     []cell `json:"line,omitempty"`
	// Next is the node that a right move leads to, or 0 if it wins.
	Next int `json:"next,omitempty"`
}

type hint struct {
	Text  string `json:"text"`
	Cells []cell `json:"cells,omitempty"`
}

func cellOf(c puzzle.Cell) cell { return cell{c.Col, c.Row} }

func cellsOf(cells []puzzle.Cell) []cell {
	var out []cell
	for _, c := range cells {
		out = append(out, cellOf(c))
	}
	return out
}

func moveOf(m puzzle.Move) move {
	return move{m.From.Col, m.From.Row, m.To.Col, m.To.Row, int(m.Strokes)}
}

// newNode returns a node with no moves yet.
func newNode(p puzzle.Position, left int) node {
	n := node{Left: left, Stranded: cellsOf(draw.New(p).Stranded), Hands: [2][]face{{}, {}}}
	for _, t := range p.Tiles() {
		n.Tiles = append(n.Tiles, tile{t.Cell.Col, t.Cell.Row, int(t.Colour), int(t.Strokes)})
	}
	for colour := range n.Hands {
		for _, held := range p.Hand(puzzle.Colour(colour)) {
			n.Hands[colour] = append(n.Hands[colour], face{int(held), int(held.Turned())})
		}
	}
	return n
}

// record enters the outcome of one of a position's legal moves.
func (n *node) record(p puzzle.Position, legal puzzle.Move, o outcome) {
	index := intern(&n.Outcomes, o, o.equal)
	wanted := pick{Strokes: int(legal.Strokes), To: []int{}, Turn: illegal}
	if !p.Placing() {
		wanted.From = new(cellOf(legal.From))
	}
	row := intern(&n.Picks, wanted, wanted.sameTile)
	picked := &n.Picks[row]
	if !p.Placing() && !legal.Lifts() {
		picked.Strokes, picked.Turn = int(legal.Strokes), index
		return
	}
	to := cellOf(legal.To)
	column := intern(&n.Cells, to, func(c cell) bool { return c == to })
	for len(picked.To) <= column {
		picked.To = append(picked.To, illegal)
	}
	picked.To[column] = index
}

func (p pick) sameTile(other pick) bool {
	if p.From != nil {
		return *p.From == *other.From
	}
	return p.Strokes == other.Strokes
}

func (o outcome) equal(other outcome) bool {
	return o.Right == other.Right && o.Next == other.Next && slices.Equal(o.Reply, other.Reply) &&
		slices.Equal(o.Stranded, other.Stranded) && slices.Equal(o.Line, other.Line)
}

// intern returns the index of the first match in a list, adding the item if there is none.
func intern[T any](list *[]T, item T, matches func(T) bool) int {
	if i := slices.IndexFunc(*list, matches); i >= 0 {
		return i
	}
	*list = append(*list, item)
	return len(*list) - 1
}
