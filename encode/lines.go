package encode

import (
	"iter"
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
)

const lineLength = 5

// window is five cells in a row. A mark is a tile that counts towards a line there.
type window struct {
	direction int
	cells     []puzzle.Cell
	marks     []sat.Lit
	// fixed has a bit for each cell with a fixed slot that may be a mark, and blocked for
	// each cell that is sure to hold a tile that is none.
	fixed, blocked uint
}

// marks returns the set of the tiles that count towards a player's line in a direction.
func (t *table) marks(player puzzle.Colour, direction int) []sat.Lit {
	return t.set(func(_ int, s *slot) sat.Lit {
		if t.advanced() {
			return s.strokes[direction]
		}
		return sat.Constant(s.colour == player)
	})
}

// looseMarks returns how many of a player's marks may be in loose slots.
func (t *table) looseMarks(player puzzle.Colour) (count int) {
	for _, i := range t.loose {
		if t.advanced() || t.slots[i].colour == player {
			count++
		}
	}
	return count
}

// windows yields each window that may hold at least so many marks, and has no more than
// so many blocked cells. It is valid until the next one.
func (t *table) windows(player puzzle.Colour, least, mostBlocked int) iter.Seq[window] {
	return func(yield func(window) bool) {
		// Each window is met at the first of its seeds: the cells with a fixed mark, or if
		// it need have none, the cells of the box.
		needed := least - t.looseMarks(player)
		var seeds []puzzle.Cell
		for i, slot := range t.fixed {
			if slot > 0 || needed <= 0 {
				seeds = append(seeds, t.box.corner.Add(puzzle.Cell{Col: i % t.box.width, Row: i / t.box.width}))
			}
		}
		const reach, five = lineLength - 1, 1<<lineLength - 1
		var cells [2*reach + 1]puzzle.Cell
		var marks [len(cells)]sat.Lit
		var set []sat.Lit
		for d, step := range puzzle.Directions {
			if d == 0 || t.advanced() {
				set = t.marks(player, d)
			}
			for _, seed := range seeds {
				if needed > 0 && set[t.fixedOn(seed)] == sat.False {
					continue
				}
				var fixed, blocked, seeded uint
				for k := range cells {
					cells[k], marks[k] = puzzle.Cell{Col: seed.Col + (k-reach)*step.Col, Row: seed.Row + (k-reach)*step.Row}, 0
					if i := t.fixedOn(cells[k]); i >= 0 && set[i] != sat.False {
						fixed |= 1 << k
					} else if i >= 0 && t.slots[i].there == sat.True {
						blocked |= 1 << k
					}
					if needed <= 0 && t.box.index(cells[k]) >= 0 {
						seeded |= 1 << k
					}
				}
				for from := bits.Len((fixed | seeded) & (1<<reach - 1)); from <= reach; from++ {
					w := window{d, cells[from : from+lineLength], marks[from : from+lineLength], fixed >> from & five, blocked >> from & five}
					if bits.OnesCount(w.fixed) < needed || bits.OnesCount(w.blocked) > mostBlocked {
						continue
					}
					for k, mark := range w.marks {
						if mark == 0 {
							w.marks[k] = t.holds(w.cells[k], set)
						}
					}
					if !yield(w) {
						return
					}
				}
			}
		}
	}
}

// line returns the gate that a line is complete for a player.
func (t *table) line(player puzzle.Colour) sat.Lit {
	var lines []sat.Lit
	for w := range t.windows(player, lineLength, 0) {
		lines = append(lines, t.And(w.marks...))
	}
	return t.Or(lines...)
}

// inReach returns a gate that is true if a player can still complete a line in so many
// moves, which start within the next two. Under the simple rule each of them adds one mark
// at most, the opponent adds none, and a tile in the way stays while tiles are laid.
func (t *table) inReach(player puzzle.Colour, moves int) sat.Lit {
	laying := t.laysFor(2*moves - 1)
	if t.advanced() || moves >= lineLength || !laying && moves > 1 {
		return sat.True
	}
	mostBlocked := moves
	if laying {
		mostBlocked = 0
	}
	var windows []sat.Lit
	for w := range t.windows(player, lineLength-moves, mostBlocked) {
		windows = append(windows, t.Count(w.marks, lineLength-moves)[lineLength-moves])
	}
	return t.Or(windows...)
}

// holesOfThrees returns the cells that a player needs in order to win in 2, under the simple
// rule while tiles are laid. If a move elsewhere wins in 2, its line was a four already, and
// the move that completes it is among these.
func (t *table) holesOfThrees(player puzzle.Colour) (cells []puzzle.Cell) {
	for w := range t.windows(player, lineLength-2, 0) {
		unmarked := 0
		for _, mark := range w.marks {
			if mark == sat.False {
				unmarked++
			}
		}
		for _, c := range w.cells {
			if unmarked <= 2 && t.sureOn(c) == nil && !slices.Contains(cells, c) {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// leaning says how a gate may differ from the rules.
type leaning uint8

const (
	tooSeldom leaning = iota
	tooOften
	farTooOften // takes no heed of groups
)

// winsNow returns the gate that a player who is to move can complete a line: some window
// has four marks, and they can fill its gap. It is exact while tiles are laid.
func (t *table) winsNow(player puzzle.Colour, leans leaning) sat.Lit {
	_, wins := t.gaps(player, leans)
	return t.Or(wins...)
}

// unstoppable returns a gate that is true only if a player can complete a line wherever the
// opponent lays a tile first: by a turn, or on either of two cells.
func (t *table) unstoppable(player puzzle.Colour) sat.Lit {
	later := *t
	later.down++
	cells, wins := later.gaps(player, tooSeldom)
	all, turns := t.all(), make([]sat.Lit, len(cells))
	for i, c := range cells {
		turns[i] = t.And(wins[i], t.holds(c, all))
		if first := slices.Index(cells, c); first < i {
			wins[first], wins[i] = t.Or(wins[first], wins[i]), sat.False
		}
	}
	return t.Or(t.Or(turns...), t.Count(wins, 2)[2])
}

// gaps returns the gap of each four that there may be, and the gate that the player can fill it.
func (t *table) gaps(player puzzle.Colour, leans leaning) (cells []puzzle.Cell, wins []sat.Lit) {
	var filling *filler
	loose, mostBlocked := t.looseMarks(player), 0
	if t.advanced() && !t.placing() {
		mostBlocked = 1 // it may be turned
	}
	for w := range t.windows(player, lineLength-1, mostBlocked) {
		for gap := range lineLength {
			if w.blocked&^(1<<gap) != 0 || bits.OnesCount(w.fixed&^(1<<gap))+loose < lineLength-1 {
				continue
			}
			var four [lineLength]sat.Lit
			copy(four[:], w.marks)
			if four[gap] = sat.True; slices.Contains(four[:], sat.False) {
				continue
			}
			if filling == nil {
				filling = t.filler(player, leans)
			}
			four[gap] = filling.fills(w, gap)
			cells, wins = append(cells, w.cells[gap]), append(wins, t.And(four[:]...))
		}
	}
	return cells, wins
}

// filler knows what a player can put in the gap of a window.
type filler struct {
	*table
	player       puzzle.Colour
	leans        leaning
	tiles        []sat.Lit
	turnable     [4][]sat.Lit // the player's tiles that a turn makes marks
	pick         pick
	home, others sat.Lit
}

func (t *table) filler(player puzzle.Colour, leans leaning) *filler {
	f := &filler{table: t, player: player, leans: leans, tiles: t.all(), home: sat.True}
	if t.placing() {
		return f
	}
	for d := range f.turnable {
		f.turnable[d] = t.set(func(_ int, s *slot) sat.Lit {
			return t.And(sat.Constant(t.advanced() && s.colour == player), s.strokes[d^1], s.strokes[d].Not())
		})
	}
	if leans != farTooOften {
		var picks []pick
		picks, f.others = t.picks(false)
		f.pick, f.home = picks[0], t.home(player, picks[0].main)
	}
	return f
}

// fills returns the gate that the player can mark the gap of a window, and leave its other marks.
func (f *filler) fills(w window, gap int) sat.Lit {
	d, empty := w.direction, f.holds(w.cells[gap], f.tiles).Not()
	if f.placing() {
		if !f.advanced() {
			return empty
		}
		return f.And(empty, f.hands[f.player].shows(f.Formula, func(way puzzle.Strokes) bool { return way&along[d] != 0 }))
	}
	turnable := f.holds(w.cells[gap], f.turnable[d])
	if f.leans == farTooOften {
		return f.Or(empty, turnable)
	}
	// A spare tile is a mark outside the window. It must be stranded if any is.
	spare, stranded := make([]sat.Lit, 0, allTiles), make([]sat.Lit, 0, allTiles)
	for i := range f.slots {
		if s := &f.slots[i]; s.colour == f.player && s.there != sat.False && s.strokes[d] != sat.False {
			if s.place == nil && !slices.Contains(w.cells, s.cell) || s.place != nil && f.leans == tooOften {
				spare = append(spare, f.And(s.there, s.strokes[d]))
				if f.pick.main[i] != s.there {
					stranded = append(stranded, f.And(s.there, s.strokes[d], f.pick.main[i].Not()))
				}
			}
		}
	}
	lifts := f.Or(f.And(f.home, f.Or(spare...)), f.Or(stranded...))
	if f.leans == tooOften {
		return f.Or(f.And(empty, f.Or(f.others, lifts)), f.And(turnable, f.Or(f.others, f.home)))
	}
	neighbour := w.cells[max(gap-1, 1-gap)]
	lands := f.And(empty, f.holds(neighbour, f.pick.main))
	return f.And(f.pick.allowed, f.Or(f.And(lands, lifts), f.And(turnable, f.home)))
}
