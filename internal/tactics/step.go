package tactics

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Step is a move, with the positions before and after it.
type Step struct {
	Before puzzle.Position
	Move   puzzle.Move
	After  puzzle.Position
}

// Play returns the step that a move makes, or why it is illegal.
func Play(p puzzle.Position, move puzzle.Move) (Step, error) {
	next, err := p.Play(move)
	return Step{p, move, next}, err
}

// Double reports whether the player who made the move moves again.
func (s Step) Double() bool { return ToPlay(s.After, s.Before.ToMove()) }

// Threats returns the direct threats that the move leaves. The first half of a
// double move has none, since the opponent is not asked to meet them.
func (s Step) Threats() []puzzle.Move {
	if s.Double() {
		return nil
	}
	return s.After.DirectThreats()
}

// Quiet reports whether the move neither wins, nor makes a direct threat, nor is
// made in the face of one, nor starts a double move.
func (s Step) Quiet() bool {
	return !s.After.Finished() && !s.Double() && len(s.Threats()) == 0 && len(s.Before.DirectThreats()) == 0
}

// Intricacy ranks a move by how much of the finer rules a reader needs to follow it.
func (s Step) Intricacy() int {
	switch {
	case s.Double():
		return 2
	case s.After.Split() && !s.Before.Split():
		return 1
	}
	return 0
}

// Steps returns the step for each legal move.
func Steps(p puzzle.Position) []Step {
	var all []Step
	for move, next := range p.Successors() {
		all = append(all, Step{p, move, next})
	}
	return all
}

// Along returns the steps of a sequence of moves, as far as it is legal.
func Along(p puzzle.Position, moves []puzzle.Move) (steps []Step, illegal error) {
	for _, move := range moves {
		step, illegal := Play(p, move)
		if illegal != nil {
			return steps, illegal
		}
		steps, p = append(steps, step), step.After
	}
	return steps, nil
}

// FirstTurn returns the moves that a player makes at the start of a legal variation, and
// the position that they lead to.
func FirstTurn(p puzzle.Position, player puzzle.Colour, variation []puzzle.Move) ([]puzzle.Move, puzzle.Position) {
	made := 0
	for ; made < len(variation) && ToPlay(p, player); made++ {
		p, _ = p.Play(variation[made])
	}
	return variation[:made:made], p
}

// Plainest returns the first of some legal moves that neither splits the table nor
// turns a tile, or else the one that comes nearest.
func Plainest(p puzzle.Position, moves []puzzle.Move) (Step, error) {
	var best Step
	least := 0
	for i, move := range moves {
		step, err := Play(p, move)
		if err != nil {
			return Step{}, err
		}
		rank := 2 * step.Intricacy()
		if TurnsTile(p, move) {
			rank++
		}
		if i == 0 || rank < least {
			best, least = step, rank
		}
	}
	return best, nil
}

// TurnsTile reports whether a legal move of p turns a tile where it lies.
func TurnsTile(p puzzle.Position, move puzzle.Move) bool { return !p.Placing() && !move.Lifts() }

// ToPlay reports whether the game goes on with the given player to move.
func ToPlay(p puzzle.Position, player puzzle.Colour) bool {
	return !p.Finished() && p.ToMove() == player
}

// LosesAtOnce reports whether the mover's opponent can complete a line in next,
// the position after the move.
func LosesAtOnce(next puzzle.Position, mover puzzle.Colour) bool {
	return next.ToMove() != mover && next.CanWinNow()
}

// Pass returns the same table with the other player to move, if all the tiles are
// down. It also fails for a table that has drifted beyond puzzle.MaxSpan.
func Pass(p puzzle.Position) (puzzle.Position, bool) {
	if p.Placing() {
		return p, false
	}
	passed, err := p.Rules().Position(p.ToMove().Other(), p.Tiles())
	return passed, err == nil
}

// Stranded returns the cells of a player's stranded tiles.
func Stranded(p puzzle.Position, player puzzle.Colour) (cells []puzzle.Cell) {
	for _, tile := range p.Stranded() {
		if tile.Colour == player {
			cells = append(cells, tile.Cell)
		}
	}
	return cells
}

// Cells returns the different destinations of some moves, in the order of the moves.
func Cells(moves []puzzle.Move) []puzzle.Cell {
	var cells []puzzle.Cell
	for _, move := range moves {
		if !slices.Contains(cells, move.To) {
			cells = append(cells, move.To)
		}
	}
	return cells
}
