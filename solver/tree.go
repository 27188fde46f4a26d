package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Tree is a whole solution: a winning answer to every defence, down to the completed
// line. Package puzzle is enough to follow it, so it is also a proof that needs no solver.
//
// Start at the first node. If a node has a Move, the winner plays it as soon as it is
// their turn. Then the defender plays: go to the node that Defences gives for that move,
// or to Otherwise if it gives none, or if the defender gets no turn. Repeat until a line
// is complete.
//
// A node is a plan, which may serve in many positions. So Defences may list moves that
// are not legal in a given one.
type Tree struct {
	// Winner is "blue" or "green". In a save it is the opponent of the player to move.
	Winner string `json:"winner"`
	// Key is set in a save. It is the one first move that the tree does not refute.
	Key   *puzzle.Move `json:"key,omitempty"`
	Nodes []TreeNode   `json:"nodes"`
}

// TreeNode is one step of a [Tree]. It names other nodes by their index in Nodes. No
// node leads to the first, and a node with only a Move completes the line.
type TreeNode struct {
	// Move is nil at the start of a save, and between the halves of a defender's double move.
	Move      *puzzle.Move        `json:"move,omitempty"`
	Defences  map[puzzle.Move]int `json:"defences,omitempty"`
	Otherwise int                 `json:"otherwise,omitempty"`
}

// Tree returns the whole solution of a win or a save. It reads the result's Line, and
// its WinIn or SaveIn, and returns an error if they are not true of p.
//
// The tree of a win holds that Line, and each of its moves is a quickest win. The tree
// of a save refutes every move but the key. Neither depends on the engine or on the cores.
// Every variation is visited, which can take long from a win in 4 with all tiles down.
func (s *Solver) Tree(ctx context.Context, p puzzle.Position, result Result) (Tree, error) {
	if len(result.Line) == 0 || (result.WinIn == 0) == (result.SaveIn == 0) {
		return Tree{}, errors.New("only a win or a save, with its line, has a tree")
	}
	_, illegal := p.Play(result.Line...)
	if err := cmp.Or(checkProblem(p, result.WinIn+result.SaveIn), illegal); err != nil {
		return Tree{}, err
	}
	t := &planner{Inquiry: s.Ask(ctx), winner: p.ToMove(), made: map[planName][]*plan{}}
	if result.SaveIn > 0 {
		return t.saveTree(p, result.Line[0], result.SaveIn)
	}
	root := t.along(p, result.Line, result.WinIn, new(favourites))
	if root == nil || t.Err != nil {
		return Tree{}, cmp.Or(t.Err, fmt.Errorf("the line is not that of a win in %d", result.WinIn))
	}
	return Tree{Winner: t.winner.String(), Nodes: nodesOf(root)}, nil
}

func (t *planner) saveTree(p puzzle.Position, key puzzle.Move, n int) (Tree, error) {
	t.winner = p.ToMove().Other()
	root, others := newWait(new(favourites)), slices.DeleteFunc(t.defences(p), func(d defence) bool { return d.move == key })
	if !slices.Equal(t.Holding(p, n, 2), []puzzle.Move{key}) || !t.answerAll(root, others, n) || t.Err != nil {
		return Tree{}, cmp.Or(t.Err, fmt.Errorf("%v is not the key of a save in %d", key, n))
	}
	return Tree{Winner: t.winner.String(), Key: &key, Nodes: nodesOf(root)}, nil
}

// nodesOf writes plans as nodes. Equal plans become one node, and the answer that a plan
// gives most often becomes its Otherwise. A node comes before those that it leads to.
func nodesOf(root *plan) []TreeNode {
	var nodes []TreeNode // the last first, and numbered from 1 in that order
	numbers, byContent := map[*plan]int{}, map[string]int{}
	var number func(*plan) int
	number = func(from *plan) int {
		if numbers[from] != 0 {
			return numbers[from]
		}
		node := from.node(number)
		if node.Move == nil && len(node.Defences) == 0 && from != root {
			return node.Otherwise // the second half of the double move changes nothing
		}
		content := fmt.Sprint(node.Move, node.Defences, node.Otherwise)
		if byContent[content] == 0 {
			nodes = append(nodes, node)
			byContent[content] = len(nodes)
		}
		numbers[from] = byContent[content]
		return numbers[from]
	}
	number(root)
	slices.Reverse(nodes)
	for i, node := range nodes {
		for move, next := range node.Defences {
			node.Defences[move] = len(nodes) - next
		}
		if node.Otherwise != 0 {
			nodes[i].Otherwise = len(nodes) - node.Otherwise
		}
	}
	return nodes
}

// plan is a node of a [Tree] while it is being built. It lists every defence that was
// legal in any position that it serves, so it can take on a further position by
// answering the defences that are new, and stays right for the earlier ones.
type plan struct {
	move puzzle.Move
	// winIn is the number of moves that the plan takes, or 0 if it has no move of its
	// own and waits for one of the defender's.
	winIn int
	next  map[puzzle.Move]*plan
	// answers is tried first for a new defence. A waiting plan shares that of its maker.
	answers *favourites
}

// noDefence stands for the turn that the defender does not get after a double move.
var noDefence = puzzle.Move{Strokes: ^puzzle.Strokes(0)}

func newWait(answers *favourites) *plan {
	return &plan{next: map[puzzle.Move]*plan{}, answers: answers}
}

// node returns the plan as a node, given a way to number the plans that it leads to.
func (p *plan) node(number func(*plan) int) TreeNode {
	var node TreeNode
	if p.winIn > 0 {
		node.Move = new(p.move)
	}
	defences := slices.Collect(maps.Keys(p.next))
	puzzle.SortMoves(defences)
	numbers, uses := map[puzzle.Move]int{}, map[int]int{}
	for _, move := range defences {
		next := number(p.next[move])
		if numbers[move], uses[next] = next, uses[next]+1; uses[next] > uses[node.Otherwise] {
			node.Otherwise = next
		}
	}
	if next, double := numbers[noDefence]; double {
		node.Otherwise = next
	}
	if maps.DeleteFunc(numbers, func(_ puzzle.Move, next int) bool { return next == node.Otherwise }); len(numbers) > 0 {
		node.Defences = numbers
	}
	return node
}

// favourites is plans, the most used first.
type favourites struct {
	plans []*plan
	uses  []int
}

func (f *favourites) use(p *plan) {
	i := slices.Index(f.plans, p)
	if i < 0 {
		i, f.plans, f.uses = len(f.plans), append(f.plans, p), append(f.uses, 0)
	}
	for f.uses[i]++; i > 0 && f.uses[i] > f.uses[i-1]; i-- {
		f.plans[i], f.plans[i-1] = f.plans[i-1], f.plans[i]
		f.uses[i], f.uses[i-1] = f.uses[i-1], f.uses[i]
	}
}
