package encode

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
)

// Tree is a formula that is satisfiable if the player to move, the chooser, has a move
// that works: one that wins within N for the attacker, or escapes that for the defender.
//
// Each [Node] is a move of the chooser, as variables. Each [Reply] is a fixed turn of the
// opponent, which the chooser must beat where it is legal. Replies that are left out only
// help the chooser, and so does every rule that is stated roughly until it is tightened.
// So "unsatisfiable" means that no move works, whichever replies were added.
type Tree struct {
	Root *Node

	f         *sat.Formula
	chooser   puzzle.Colour
	attacking bool
	position  puzzle.Position
}

// Node is a move of the chooser.
type Node struct {
	// Left is the number of moves that the attacker has left, this one included if it is theirs.
	Left    int
	Replies []*Reply

	tree    *Tree
	table   *table
	reached sat.Lit
	step    *step   // nil while a last move is only said to exist
	goesOn  sat.Lit // reached, and the move completes no line
	tight   int     // how often it has been tightened
}

// Reply is the opponent's whole turn: one move, two with a double move, or none after the
// chooser's own double move.
type Reply struct {
	Moves []puzzle.Move
	// Next is the chooser's answer, or nil if the reply is meant to complete a line.
	Next *Node

	from  *Node
	steps []*step
	tight bool
}

// NewTree empties a formula, and states there that the player to move has a move that
// works. If some legal moves are given, it is one of them.
func NewTree(f *sat.Formula, p puzzle.Position, attacker puzzle.Colour, n int, only []puzzle.Move) *Tree {
	f.Reset()
	t := &Tree{f: f, chooser: p.ToMove(), attacking: p.ToMove() == attacker, position: p}
	t.Root = &Node{Left: n, tree: t, table: newTable(f, p), reached: sat.True, tight: exact}
	if only == nil {
		t.Root.vary()
		t.Root.require(true)
	} else {
		t.Root.step = t.Root.table.among(t.chooser, only)
	}
	if t.Root.open(); only == nil {
		t.Root.avoidLoss()
	}
	return t
}

// among plays a variable move that is one of those given.
func (t *table) among(player puzzle.Colour, moves []puzzle.Move) *step {
	var pieces []piece
	var cells []puzzle.Cell
	for _, move := range moves {
		if p := t.pieceOf(move); !slices.Contains(pieces, p) {
			pieces = append(pieces, p)
		}
		if !slices.Contains(cells, move.To) {
			cells = append(cells, move.To)
		}
	}
	s := t.vary(player, slices.Clone(pieces), cells, sat.True)
	for i, p := range pieces {
		clause := []sat.Lit{s.pieces[i].chosen.Not()}
		for _, move := range moves {
			if t.pieceOf(move) == p {
				clause = append(clause, s.landed.on(move.To))
			}
		}
		t.Add(clause...)
	}
	return s
}

// Exclude states that the first move is none of some legal ones.
func (t *Tree) Exclude(moves []puzzle.Move) {
	for _, move := range moves {
		t.f.Add(t.Root.step.is(move).Not())
	}
}

// NotAllWin empties a formula, and states there that one of some moves is illegal or completes no line.
func NotAllWin(f *sat.Formula, p puzzle.Position, moves []puzzle.Move) *Tree {
	f.Reset()
	t := &Tree{f: f, chooser: p.ToMove(), attacking: true, position: p}
	t.Root = &Node{tree: t, table: newTable(f, p), reached: sat.True}
	t.Root.step = t.Root.table.among(t.chooser, moves)
	picks, _ := t.Root.table.picks(true)
	f.Add(t.Root.step.legal(picks).Not(), t.Root.step.after.line(t.chooser).Not())
	return t
}

// The stages of a node. At each it takes more heed of the groups.
const (
	rough = iota
	cheap
	exact
)

func (t *Tree) newNode(at *table, left int) *Node {
	n := &Node{Left: left, tree: t, table: at, reached: t.f.Var()}
	switch {
	case left == 1 && t.attacking:
		t.f.Add(n.reached.Not(), at.winsNow(t.chooser, farTooOften))
	case left == 1 && at.placing():
		n.tight = cheap
		t.f.Add(n.reached.Not(), at.winsNow(t.chooser, farTooOften), at.unstoppable(t.chooser.Other()).Not())
	default:
		n.vary()
		t.f.Add(n.reached.Not(), n.step.legal(nil))
		n.open()
		n.avoidLoss()
	}
	return n
}

func (n *Node) vary() {
	at, chooser := n.table, n.tree.chooser
	var cells []puzzle.Cell
	if n != n.tree.Root && n.tree.attacking && n.Left == 2 && !at.advanced() && at.laysFor(3) {
		cells = at.holesOfThrees(chooser)
	} else {
		cells = at.targets(chooser)
	}
	n.step = at.vary(chooser, at.pieces(chooser), cells, n.reached)
}

// require states that the move is legal.
func (n *Node) require(exactly bool) {
	picks, others := n.table.picks(exactly)
	n.tree.f.Add(n.reached.Not(), others, n.step.legal(picks))
}

// open states what the move must do before any reply is known: complete a line, or else
// leave the attacker some hope.
func (n *Node) open() {
	t, after := n.tree, n.step.after
	if t.attacking && n.Left == 1 {
		t.f.Add(n.reached.Not(), after.line(t.chooser))
		return
	}
	n.goesOn = n.reached
	if wins := after.line(t.chooser); wins != sat.False {
		n.goesOn = t.f.Var()
		t.f.Add(n.reached.Not(), n.goesOn, wins)
	}
	if t.attacking {
		t.f.Add(n.goesOn.Not(), after.inReach(t.chooser, n.Left-1))
	}
}

// avoidLoss states that a move which does not win leaves the opponent no win at once.
func (n *Node) avoidLoss() {
	t := n.tree
	if t.attacking && n.Left == 1 {
		return
	}
	if loses := n.step.after.winsNow(t.chooser.Other(), tooSeldom); loses != sat.False {
		t.f.Add(t.f.And(n.goesOn, n.step.again(true).Not()).Not(), loses.Not())
	}
}

// Move returns the node's move in the model, where p is the position that the model has
// reached. It reports false for a last move that has no variables yet.
func (n *Node) Move(p puzzle.Position) (puzzle.Move, bool) {
	if n.step == nil {
		return puzzle.Move{}, false
	}
	return n.step.move(p), true
}

// Tighten states more exactly which moves are legal. It reports false if that was exact already.
func (n *Node) Tighten() bool {
	if n.tight == exact {
		return false
	}
	switch n.tight++; {
	case n.step != nil:
		n.require(n.tight == exact)
	case n.tight == cheap:
		n.tree.f.Add(n.reached.Not(), n.table.winsNow(n.tree.chooser, tooOften))
	default:
		n.vary()
		n.require(true)
		n.open()
		n.avoidLoss()
	}
	return true
}

// AddReply states that the chooser beats a turn of the opponent, wherever it is legal. It
// must be legal after some moves of the nodes above. If it wins there, the chooser must
// keep it from completing a line; and else go on from it, with some moves left.
func (n *Node) AddReply(moves []puzzle.Move, wins bool) *Reply {
	t, at, left := n.tree, n.step.after, n.Left-len(moves)
	r := &Reply{Moves: moves, from: n}
	for _, move := range moves {
		r.steps = append(r.steps, at.fix(t.chooser.Other(), move))
		at = r.steps[len(r.steps)-1].after
	}
	if t.attacking {
		left = n.Left - 1
	}
	if !wins {
		r.Next = t.newNode(at, left)
	}
	n.Replies = append(n.Replies, r)
	r.state()
	return r
}

func (r *Reply) state() {
	f, own := r.from.tree.f, r.from.step
	clause := []sat.Lit{r.from.goesOn.Not(), own.again(true)}
	if len(r.steps) == 0 {
		clause[1] = clause[1].Not()
	}
	for i, s := range r.steps {
		picks, _ := s.before.picks(r.tight)
		switch clause = append(clause, s.legal(picks).Not()); {
		case i+1 < len(r.steps):
			clause = append(clause, s.again(true).Not())
		case r.Next == nil:
			clause = append(clause, s.after.line(s.landed.colour).Not())
		case i == 0: // a second move starts from a split table, so no third follows
			clause = append(clause, s.again(r.tight))
		}
	}
	if r.Next != nil {
		clause = append(clause, r.Next.reached)
	}
	f.Add(clause...)
}

// Followed reports whether the model goes on from the reply.
func (r *Reply) Followed() bool { return r.Next != nil && r.from.tree.f.Value(r.Next.reached) }

// Tighten states exactly where the reply is legal. It reports false if that was done already.
func (r *Reply) Tighten() bool {
	if r.tight {
		return false
	}
	r.tight = true
	r.state()
	return true
}

// CNF returns the formula, with comments that give a claim, the position, the replies and
// the variables of each move.
func (t *Tree) CNF(claim ...string) sat.CNF {
	return t.f.CNF(t.Root.describe(slices.Concat(claim, describe(t.position)), "1"))
}

func describe(p puzzle.Position) []string {
	corner, _ := p.Bounds()
	comments := []string{fmt.Sprint("position ", p), fmt.Sprint("lone-tile ", p.Rules().LoneTile)}
	if origin := (puzzle.Cell{Col: min(corner.Col, 0), Row: min(corner.Row, 0)}); origin != (puzzle.Cell{}) {
		comments = append(comments, fmt.Sprint("origin ", origin))
	}
	if p.TileSet() != (puzzle.TileSet{}) {
		comments = append(comments, fmt.Sprint("tiles ", p.TileSet()))
	}
	return comments
}

func (n *Node) describe(comments []string, name string) []string {
	f := n.tree.f
	if n.step == nil {
		return append(comments, fmt.Sprintf("node %s: some move %s", name, map[bool]string{true: "completes a line", false: "may escape"}[n.tree.attacking]))
	}
	var pieces, cells []string
	for _, p := range n.step.pieces {
		if p.chosen != sat.True {
			pieces = append(pieces, fmt.Sprint(f.Number(p.chosen), "=", n.table.describePiece(p)))
		} else {
			pieces = append(pieces, n.table.describePiece(p))
		}
	}
	for _, c := range n.step.landed.cells() {
		cells = append(cells, fmt.Sprint(f.Number(n.step.landed.on(c)), "=", c))
	}
	comments = append(comments, fmt.Sprintf("node %s piece: %s", name, strings.Join(pieces, " ")), fmt.Sprintf("node %s cell: %s", name, strings.Join(cells, " ")))
	for i, r := range n.Replies {
		next, turn := fmt.Sprint(name, ".", i+1), strings.Trim(fmt.Sprint(r.Moves), "[]")
		if turn == "" {
			turn = "none, after a double move"
		}
		if r.Next == nil {
			comments = append(comments, fmt.Sprintf("reply %s: %s, if it completes a line", next, turn))
		} else {
			comments = r.Next.describe(append(comments, fmt.Sprintf("reply %s: %s", next, turn)), next)
		}
	}
	return comments
}

// describePiece names a piece. A tile whose cell is a variable goes by which of the chooser's moves put it there.
func (t *table) describePiece(p piece) string {
	if p.from < 0 {
		return strings.TrimSuffix("lay:"+p.way.String(), ":")
	}
	verb := map[bool]string{false: "lift:", true: "turn:"}[p.turns]
	if i := slices.Index(t.loose, p.from); i >= 0 {
		return fmt.Sprint(verb, "tile-of-move-", i+1)
	}
	return verb + t.slots[p.from].cell.String()
}
