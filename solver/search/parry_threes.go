package search

// three is a window in which the attacker's second move may make a four.
type three struct {
	at        targets // where the piece must be
	crowded   targets // where it shares a hole with another
	marks     tileMask
	holders   tileMask // the attacker's own tiles on its holes
	holes     [2]cellID
	along     direction
	withPiece bool // the piece is one of its marks
	dead      bool // a holder does not show the stroke either way
}

// parry holds what is known of one piece's windows.
type parry struct {
	threes   []three
	openers  []window            // fours whose gap holds a tile of the attacker's that does not fit
	blocking [maxPieces]targets  // where each of the defender's tiles blocks a three or a four
	loud     [directions]targets // the cells that are not quiet
}

// findThrees fills in s.parry, and returns those of some targets that leave the attacker no four to fill.
func (s *sequel) findThrees(open targets) targets {
	p := &s.parry
	p.threes, p.openers, p.blocking = p.threes[:0], p.openers[:0], [maxPieces]targets{}
	own := owned(s.chooser)
	for i := 0; i < len(s.windows) && open != 0; i++ {
		if s.windows[i].holeCount == 3 && s.windows[i].marks&s.tile != 0 {
			continue
		}
		w := s.withoutPiece(&s.windows[i])
		switch {
		case w.holeCount == 3:
			for j, hole := range w.holes[:3] {
				if at := open & s.on(hole) & s.showing(w.along); at != 0 {
					s.addThree(&w, three{at: at, holes: [2]cellID{w.holes[(j+1)%3], w.holes[(j+2)%3]}, withPiece: true})
				}
			}
		case w.holeCount == 2:
			s.addThree(&w, three{at: open, holes: [2]cellID(w.holes[:2])})
			if w.blockers&^own == 0 {
				open &^= (s.on(w.holes[0]) | s.on(w.holes[1])) & (s.showing(w.along) | s.showingOnceTurned(w.along))
			}
		case w.holeCount == 0: // the reply has won
		case w.blockers&^own != 0:
			p.blocking[w.blockers.first()] = open
		case w.blockers&^s.marksOnceTurned(w.along) != 0:
			p.openers = append(p.openers, w)
		default:
			return 0
		}
	}
	return open
}

func (s *sequel) addThree(w *window, t three) {
	p := &s.parry
	if blockers := w.blockers &^ owned(s.chooser); blockers != 0 {
		if !blockers.several() {
			p.blocking[blockers.first()] |= t.at
		}
		return
	}
	t.marks, t.holders, t.along = w.marks, w.blockers, w.along
	t.dead = t.holders&^s.marksOnceTurned(w.along) != 0 || t.holders != 0 && s.handSize(s.chooser) > 2
	for i := range p.threes {
		other := &p.threes[i]
		if t.at&other.at != 0 && (t.holes[0] == other.holes[0] || t.holes[0] == other.holes[1] || t.holes[1] == other.holes[0] || t.holes[1] == other.holes[1]) {
			t.crowded, other.crowded = t.crowded|other.at, other.crowded|t.at
		}
	}
	p.threes = append(p.threes, t)
}
