package solver_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// replay follows a tree against every legal defence, with package puzzle alone.
type replay struct {
	solver.Tree
	// doubles counts the double moves met: the winner's, then the defender's.
	doubles [2]int
}

// from reports the first line on which a node does not win within n.
func (r *replay) from(p puzzle.Position, index, n int) error {
	node := r.Nodes[index]
	if winner, finished := p.Winner(); finished {
		return fmt.Errorf("%s has won", winner)
	}
	if node.Move != nil && p.ToMove().String() == r.Winner {
		next, err := p.Play(*node.Move)
		if _, finished := next.Winner(); err != nil || finished {
			return err
		}
		if n == 1 {
			return fmt.Errorf("%v does not complete a line", node.Move)
		}
		if next.ToMove() == p.ToMove() {
			r.doubles[0]++
			return r.from(next, node.Otherwise, n-1)
		}
		return r.defend(next, index, n-1)
	}
	if node.Move == nil {
		if p.ToMove().String() == r.Winner {
			return errors.New("the winner has no move")
		}
		return r.defend(p, index, n)
	}
	for _, next := range p.Successors() {
		if err := r.from(next, index, n); err != nil {
			return err
		}
	}
	return nil
}

func (r *replay) defend(p puzzle.Position, index, n int) error {
	for move, next := range p.Successors() {
		if index == 0 && r.Key != nil && move == *r.Key {
			continue
		}
		if next.ToMove() == p.ToMove() {
			r.doubles[1]++
		}
		following := r.after(index, move)
		if following <= index {
			return fmt.Errorf("%v has no answer", move)
		}
		if err := r.from(next, following, n); err != nil {
			return fmt.Errorf("after %v: %w", move, err)
		}
	}
	return nil
}

func (r *replay) after(index int, defence puzzle.Move) int {
	if next, listed := r.Nodes[index].Defences[defence]; listed {
		return next
	}
	return r.Nodes[index].Otherwise
}

// holds reports whether the tree's moves against a line's defences are those of the line.
func (r *replay) holds(p puzzle.Position, line []puzzle.Move) bool {
	index, played := 0, false
	for _, move := range line {
		if p.ToMove().String() == r.Winner {
			if played {
				index = r.Nodes[index].Otherwise
			}
			if played = true; *r.Nodes[index].Move != move {
				return false
			}
		} else if played || r.Nodes[index].Move == nil {
			index, played = r.after(index, move), false
		}
		p, _ = p.Play(move)
	}
	return true
}

// provedTree makes a tree, passes it through JSON and replays it. It also returns its size.
func provedTree(t *testing.T, s *solver.Solver, p puzzle.Position, result solver.Result) (*replay, int) {
	t.Helper()
	tree, err := s.Tree(t.Context(), p, result)
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	var r replay
	data, err := json.Marshal(tree)
	if err = errors.Join(err, json.Unmarshal(data, &r.Tree)); err != nil || !reflect.DeepEqual(tree, r.Tree) {
		t.Fatalf("%v: the tree does not survive JSON: %v", p, err)
	}
	if err := r.from(p, 0, result.WinIn+result.SaveIn); err != nil {
		t.Fatalf("%v, %v: %v\n%s", p, p.Rules(), err, data)
	}
	if result.WinIn > 0 && !r.holds(p, result.Line) {
		t.Fatalf("%v: %v is not in %s", p, result.Line, data)
	}
	return &r, len(data)
}

func TestTreesWinAgainstEveryDefence(t *testing.T) {
	t.Parallel()
	bySAT, bySearch := solver.New(solver.Options{Jobs: 2}), solver.New(engines["search"])
	met := map[string]int{}
	try := func(p puzzle.Position, result solver.Result, err error) {
		if err != nil {
			t.Fatal(err)
		}
		if result.WinIn+result.SaveIn == 0 {
			return
		}
		r, _ := provedTree(t, bySAT, p, result)
		if other, err := bySearch.Tree(t.Context(), p, result); err != nil || !reflect.DeepEqual(other, r.Tree) {
			t.Errorf("%v: the engines give different trees (%v)", p, err)
		}
		met[fmt.Sprint(result.Verdict, " in ", result.WinIn+result.SaveIn)]++
		met[p.Rules().LoneTile.String()]++
		met["double attack"] += r.doubles[0]
		met["double defence"] += r.doubles[1]
	}
	for _, reading := range []puzzle.LoneTile{puzzle.LoneTileNow, puzzle.LoneTileNextTurn} {
		wins := testpos.Wins(3)
		for i := 0; i < len(wins); i += max(1, len(wins)/testpos.Rounds(30)) {
			p := wins[i].Position.WithLoneTile(reading)
			result, err := bySAT.Solve(t.Context(), p, wins[i].WinIn)
			try(p, result, err)
		}
		saves := slices.DeleteFunc(testpos.Rows("saves"), func(row []string) bool { return row[2] == "0" })
		for i := 0; i < len(saves); i += max(1, len(saves)/testpos.Rounds(8)) {
			p := testpos.Position(saves[i][0]).WithLoneTile(reading)
			result, err := bySAT.FindSave(t.Context(), p, 2)
			try(p, result, err)
		}
	}
	for _, kind := range []string{"win in 1", "win in 2", "win in 3", "save in 1", "save in 2", "now", "next-turn", "double attack", "double defence"} {
		if met[kind] == 0 {
			t.Errorf("no tree had the kind %q", kind)
		}
	}
}

// TestTreesAreSmall logs the sizes, which -v shows. More rounds take in more puzzles.
func TestTreesAreSmall(t *testing.T) {
	t.Parallel()
	s := solver.New(solver.Options{Engine: solver.Search})
	for _, name := range []string{"colours-placing", "strokes-placing", "colours-moving", "strokes-moving"} {
		files, _ := puzzles.Open(name)
		folder, err := puzzle.ReadFolder(files)
		if err != nil {
			t.Fatal(err)
		}
		var sizes []int
		for p := range folder.Puzzles(puzzle.ReadOptions{}) {
			if p.WinIn == 3 && len(sizes) < testpos.Rounds(1) {
				_, size := provedTree(t, s, p.Position, solver.Result{WinIn: p.WinIn, Line: p.Solution})
				sizes = append(sizes, size)
			}
		}
		slices.Sort(sizes)
		t.Logf("%s: %d wins in 3, median %d bytes, largest %d", name, len(sizes), sizes[len(sizes)/2], sizes[len(sizes)-1])
		if sizes[len(sizes)/2] > 50_000 {
			t.Error("the median is over 50 kB")
		}
	}
}

func TestReplayFindsAMissingDefence(t *testing.T) {
	p, s := testpos.Position("simple:g://2G1B/2GBGB/3GB"), solver.New(solver.Options{Engine: solver.Search})
	r, _ := provedTree(t, s, p, solver.Result{WinIn: 3, Line: testpos.Moves("c6 f3 c5 c2 c7")})
	if clear(r.Nodes[0].Defences); r.from(p, 0, 3) == nil {
		t.Error("the tree passes without its answers to the blocks")
	}
}

func TestTreeRefusesWhatIsNotTrue(t *testing.T) {
	p, s := testpos.Position("simple:g://2G1B/2GBGB/3GB"), solver.New(solver.Options{Engine: solver.Search})
	line := testpos.Moves("c6 f3 c5 c2 c7")
	for want, result := range map[string]solver.Result{
		"only a win or a save": {Verdict: solver.NoWin},
		"a win in 2":           {WinIn: 2, Line: line},
		"a win in 4":           {WinIn: 4, Line: line},
		"a win in 3":           {WinIn: 3, Line: line[:4]},
		"illegal":              {WinIn: 3, Line: testpos.Moves("c3")},
		"a save in 2":          {SaveIn: 2, Line: line},
	} {
		if _, err := s.Tree(t.Context(), p, result); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", result, err, want)
		}
	}
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := s.Tree(stopped, p, solver.Result{WinIn: 3, Line: line}); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped solver gave %v", err)
	}
}

func ExampleSolver_Tree() {
	p, _ := puzzle.ParsePosition("simple:g://2G1B/2GBGB/3GB")
	s := solver.New(solver.Options{Engine: solver.Search})
	result, _ := s.Solve(context.Background(), p, 3)
	tree, _ := s.Tree(context.Background(), p, result)
	for i, node := range tree.Nodes {
		data, _ := json.Marshal(node)
		fmt.Println(i, string(data))
	}
	// Output:
	// 0 {"move":"c6","defences":{"c2":1,"c5":1,"c7":1},"otherwise":4}
	// 1 {"move":"b7","defences":{"a8":2},"otherwise":3}
	// 2 {"move":"f3"}
	// 3 {"move":"a8"}
	// 4 {"move":"c5","defences":{"c7":5},"otherwise":6}
	// 5 {"move":"c2"}
	// 6 {"move":"c7"}
}
