package search

// three is a window in which the attacker's second move may make a four.
type three struct {
	at        targets // where the piece must be
	crowded   targets // where it shares a hole with another
	marks     Tiles
	holders   Tiles // the attacker's own tiles on its holes
	holes     [2]Cell
	along     Direction
	withPiece bool // the piece is one of its marks
	dead      bool // a holder does not show the stroke either way
}

// parry holds what is known of one piece's windows.
type parry struct {
	threes   []three
	openers  []Window            // fours whose gap holds a tile of the attacker's that does not fit
	blocking [maxPieces]targets  // where each of the defender's tiles blocks a three or a four
	loud     [Directions]targets // the cells that are not quiet
}

// findThrees fills in s.parry, and returns those of some targets that leave the attacker no four to fill.
func (s *sequel) findThrees(open targets) targets {
	p := &s.parry
	p.threes, p.openers, p.blocking = p.threes[:0], p.openers[:0], [maxPieces]targets{}
	own := Owned(s.chooser)
	for i := 0; i < len(s.windows) && open != 0; i++ {
		if s.windows[i].HoleCount == 3 && s.windows[i].Marks&s.tile != 0 {
			continue
		}
		w := s.withoutPiece(&s.windows[i])
		switch {
		case w.HoleCount == 3:
			for j, hole := range w.Holes[:3] {
				if at := open & s.on(hole) & s.showing(w.Along); at != 0 {
					s.addThree(&w, three{at: at, holes: [2]Cell{w.Holes[(j+1)%3], w.Holes[(j+2)%3]}, withPiece: true})
				}
			}
		case w.HoleCount == 2:
			s.addThree(&w, three{at: open, holes: [2]Cell(w.Holes[:2])})
			if w.Blockers&^own == 0 {
				open &^= (s.on(w.Holes[0]) | s.on(w.Holes[1])) & (s.showing(w.Along) | s.showingOnceTurned(w.Along))
			}
		case w.HoleCount == 0: // the reply has won
		case w.Blockers&^own != 0:
			p.blocking[w.Blockers.First()] = open
		case w.Blockers&^s.MarkingOnceTurned(w.Along) != 0:
			p.openers = append(p.openers, w)
		default:
			return 0
		}
	}
	return open
}

func (s *sequel) addThree(w *Window, t three) {
	p := &s.parry
	if blockers := w.Blockers &^ Owned(s.chooser); blockers != 0 {
		if !blockers.Several() {
			p.blocking[blockers.First()] |= t.at
		}
		return
	}
	t.marks, t.holders, t.along = w.Marks, w.Blockers, w.Along
	t.dead = t.holders&^s.MarkingOnceTurned(w.Along) != 0 || t.holders != 0 && s.InHand(s.chooser) > 2
	for i := range p.threes {
		other := &p.threes[i]
		if t.at&other.at != 0 && (t.holes[0] == other.holes[0] || t.holes[0] == other.holes[1] || t.holes[1] == other.holes[0] || t.holes[1] == other.holes[1]) {
			t.crowded, other.crowded = t.crowded|other.at, other.crowded|t.at
		}
	}
	p.threes = append(p.threes, t)
}
