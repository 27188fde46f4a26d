package tactics

// Player is a habit of play. Each completes a line if it can, and avoids a loss at once. Of
// the moves that are left it plays the one that looks best to it, and settles ties by lot.
type Player uint8

const (
	// Fours makes the most fours.
	Fours Player = iota
	// Threes makes the most threes.
	Threes
	// Blocker leaves the opponent the fewest fours, then threes, and only then plays as Plain does.
	Blocker
	// Plain makes the most fours, then threes, then twos.
	Plain

	// Players is the number of players.
	Players = iota
)

// look is how good a move looks to a player; the first number counts most.
type look [2]int64

func (l look) less(other look) bool { return l[0] < other[0] || l[0] == other[0] && l[1] < other[1] }

// look weighs what a move adds to the mover's windows, and to the opponent's.
func (p Player) look(own, theirs Tally) look {
	if own.From(Length) > 0 {
		return look{1 << 62}
	}
	switch p {
	case Fours:
		return look{own.From(4)}
	case Threes:
		return look{int64(own.Of(3))}
	case Blocker:
		return look{-theirs.From(3), own.From(2)}
	}
	return look{own.From(2)}
}

// Finding is how a player fares against a puzzle.
type Finding struct {
	// Chance is how often the player's move is a key, from 0 to 1.
	Chance float64
	// Before is the number of cells that the player would try before it came to a key:
	// each on which another move looks better, and half of those, rounded up, on
	// which one looks as good.
	Before int
}

// Findings holds a finding for each player.
type Findings [Players]Finding

// Finds reports whether a player is a fair bet to play a key: one time in two, or,
// for Plain, which is the likeliest beginner, more than one time in ten.
func (f Findings) Finds(p Player) bool { return f[p].Chance >= 0.5 || p == Plain && f[p].Chance > 0.1 }

// Obvious reports whether any player finds a key.
func (f Findings) Obvious() bool {
	return f.Finds(Fours) || f.Finds(Threes) || f.Finds(Blocker) || f.Finds(Plain)
}

// Hidden returns the number of cells that every player would try before a key.
func (f Findings) Hidden() int {
	return min(f[Fours].Before, f[Threes].Before, f[Blocker].Before, f[Plain].Before)
}
