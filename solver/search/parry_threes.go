package search

// three is a window in which the attacker's second move may make a four.
type three struct {
	at      targets // where the piece must be
	crowded targets // where it shares a hole with another that has no blocker
	marks   tileMask
	holders tileMask  // the attacker's tiles on its holes
	blocker tileMask  // the defender's tile on a hole
	holes   [2]cellID // a lone holder is on the first
	along   direction
	// withPiece is set if the piece is in the window, and so cannot be brought to a hole.
	withPiece bool
	// dead is set if a holder does not show the stroke either way. The second move may still
	// lift that holder, so that a block on the other hole makes a four.
	dead bool
}

func (t *three) has(hole cellID) bool { return t.holes[0] == hole || t.holes[1] == hole }

// opener is a four whose gap holds a tile of the attacker's that does not fit.
type opener struct {
	at            targets
	marks, holder tileMask
	along         direction
}

// parry holds what is known of one piece's windows.
type parry struct {
	threes, blocked []three   // without a blocker, and with one
	holes           []targets // of each of the sequel's windows
	openers         []opener
	// These hold the targets at which each of the defender's tiles blocks a four, and a three.
	onFour, onThree [maxPieces]targets
	loud            [directions]targets // the cells that are not quiet
}

// findThrees fills in s.parry, and returns those of some targets that leave the attacker no four to fill.
func (s *sequel) findThrees(open targets) targets {
	p := &s.parry
	p.threes, p.blocked, p.openers = p.threes[:0], p.blocked[:0], p.openers[:0]
	p.onFour, p.onThree = [maxPieces]targets{}, [maxPieces]targets{}
	for i := 0; i < len(s.windows) && open != 0; i++ {
		if w := &s.windows[i]; w.holeCount == 3 && (w.marks&s.tile != 0 || w.blockers&s.tile == 0 && p.holes[i]&open&s.showing(w.along) == 0) {
			continue // the piece does not make it a three
		}
		switch w := s.withoutPiece(&s.windows[i]); w.holeCount {
		case 3:
			for j, hole := range w.holes[:3] {
				if at := open & s.on(hole) & s.showing(w.along); at != 0 {
					s.addThree(&w, three{at: at, holes: [2]cellID{w.holes[(j+1)%3], w.holes[(j+2)%3]}, withPiece: true})
				}
			}
		case 2:
			inside, marking, turning := s.on(w.holes[0])|s.on(w.holes[1]), s.showing(w.along), s.showingOnceTurned(w.along)
			s.addThree(&w, three{at: open &^ (inside & (marking | turning)), holes: [2]cellID(w.holes[:2])})
			for j, hole := range w.holes[:2] {
				if at := open & s.on(hole) & turning &^ marking; at != 0 {
					s.addThree(&w, three{at: at, holders: s.tile, holes: [2]cellID{hole, w.holes[1-j]}, withPiece: true})
				}
			}
			open &^= s.addFour(&w, open&inside&marking)
		case 1:
			open &^= s.addFour(&w, open)
		}
	}
	return open
}

// addFour notes a window that has four marks at some targets, and returns those at which
// the attacker may be able to complete it.
func (s *sequel) addFour(w *window, at targets) targets {
	switch p := &s.parry; {
	case at == 0:
	case w.blockers&^owned(s.chooser) != 0:
		p.onFour[w.blockers.first()] |= at
	case w.blockers&^s.marksOnceTurned(w.along) != 0:
		p.openers = append(p.openers, opener{at, w.marks, w.blockers, w.along})
	default:
		return at
	}
	return 0
}

// addThree notes a window that has three marks.
func (s *sequel) addThree(w *window, t three) {
	p, own := &s.parry, w.blockers&owned(s.chooser)
	t.marks, t.holders, t.blocker, t.along = w.marks, t.holders|own, w.blockers&^own, w.along
	t.dead = own&^s.marksOnceTurned(w.along) != 0
	switch {
	case t.holders != 0 && s.handSize(s.chooser) > 2: // nothing is turned or lifted in time
		return
	case t.blocker != 0:
		if !t.dead && !t.blocker.several() {
			p.onThree[t.blocker.first()] |= t.at
			p.blocked = append(p.blocked, t)
		}
		return
	case t.holders == own && own&s.tileOn(t.holes[1]) != 0:
		t.holes[0], t.holes[1] = t.holes[1], t.holes[0]
	}
	for i := range p.threes {
		if other := &p.threes[i]; t.at&other.at != 0 && (t.has(other.holes[0]) || t.has(other.holes[1])) {
			t.crowded, other.crowded = t.crowded|other.at, other.crowded|t.at
		}
	}
	p.threes = append(p.threes, t)
}
