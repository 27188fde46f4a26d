package explain

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/tactics"
	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/puzzles"
	"github.com/fivefive-puzzles/fivefive/solver"
)

// unsaid matches a message's id, a part of one that was not filled in, or a slip of punctuation.
var unsaid = regexp.MustCompile(`explain\.|theme\.|[{}]|  |\.\.|,,| ,`)

var numbered = regexp.MustCompile(` \d+\. [a-z_]`)

// These tests hold each fact against the rules, with package puzzle and the solver alone.

func TestTheFactsOfEveryShippedPuzzleAreTrue(t *testing.T) {
	for _, name := range puzzles.Names() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files, _ := puzzles.Open(name)
			folder, err := puzzle.ReadFolder(files)
			if err != nil {
				t.Fatal(err)
			}
			s := solver.New(solver.Options{Engine: solver.Search})
			for proved, err := range folder.Puzzles(puzzle.ReadOptions{}) {
				if err != nil {
					t.Fatal(err)
				}
				checkLesson(t, s, proved)
			}
		})
	}
}

func TestTheFactsOfUnchosenPuzzlesAreTrue(t *testing.T) {
	s, source, wins, saves := solver.New(solver.Options{Engine: solver.Search}), testpos.NewSource(4), 0, 0
	for round := 0; wins < testpos.Rounds(12) || saves < testpos.Rounds(5); round++ {
		p := source.Game(source.Variant(), source.TileSet(), 7+source.IntN(22)).WithLoneTile(puzzle.LoneTile(round % 2))
		found, err := s.Solve(t.Context(), p, 2)
		if err == nil && found.WinIn == 0 {
			found, err = s.FindSave(t.Context(), p, 2)
		}
		switch {
		case err != nil:
			t.Fatal(err)
		case found.SaveIn > 0:
			saves++
		case found.WinIn > 1 || found.WinIn == 1 && round%10 == 0:
			wins++
		default:
			continue
		}
		checkLesson(t, s, puzzle.Puzzle{Position: p, WinIn: found.WinIn, SaveIn: found.SaveIn, Solution: found.Line})
	}
}

func TestTheIdeaOfAFourThatCutsOffATile(t *testing.T) {
	p := testpos.Position("advanced:b://6Bdu/5Bh/6Gdu/2GuGhvduBhdu1Bhd/2BhvduGvu1BdBhvu/2GvBvd1BhvGhvGhvu/2Gvdu1Gvd")
	proved := puzzle.Puzzle{Position: p, WinIn: 2, Solution: testpos.Moves("g6-i8 g5-e8 f4-j8")}
	lesson, err := Brief(t.Context(), solver.New(solver.Options{}), proved, locale.English())
	const want = "g6-i8 lines up four horizontal strokes from f8 to i8, open at both ends, strands Blue’s own g3 and f4, and cuts off g5. " +
		"Green must move that tile, which has no horizontal stroke, so Green cannot take the line first, and can block only one end."
	line := tactics.Cells(testpos.Moves("f8 g8 h8 i8"))
	if err != nil || lesson.Idea != want || len(lesson.Lines) != 1 || !slices.Equal(lesson.Lines[0], line) || text.Join(lesson.CutOff, " ") != "g5 g3 f4" {
		t.Errorf("got %+v, %v", lesson, err)
	}
}

func TestLessonsSayWhatReadersMissed(t *testing.T) {
	for _, test := range []struct{ position, solution, want string }{
		{"advanced:b://2Ghvdu/3Bvdu3Bhv/4Ghd1Gu/4GvduGv/4BuBhvdBhuGhu/3BvuBdu1Gdu", "i7=v h9=hv j7=hvdu c4=hvu i7=h", "starting with j7=hvdu. Turned the right way"},
		{"simple:b://4B/5B2B/2GBBB/2G1BGGBG/3GG3G/3B3G", "i4-g5 i6-h5 f5-d2", "Green would have to make a double move to stop that"},
		{"simple:g://4BB/5GG/5G/3G1B/2B1B/2GG/3B", "d4 d7 e4 h4 c4", "Green plays d7, which threatens to complete"},
		{"simple:g://3GG/2B1G2GB/3B1B1BB/2B2GG/2G3G1G/3B1B", "i7-g5 d5-g4 c7-i3 c6-j2 g7-e7", "d5-g4 (which cuts off c7)"},
	} {
		proved := puzzle.Puzzle{Position: testpos.Position(test.position), Solution: testpos.Moves(test.solution)}
		lesson, err := Teach(t.Context(), solver.New(solver.Options{}), proved, locale.English())
		if said := join(lesson.Idea, lesson.Key.Text); err != nil || !strings.Contains(said, test.want) {
			t.Errorf("%s: %q lacks %q; %v", test.position, said, test.want, err)
		}
	}
}

func TestAForcedMoveIsGivenItsCause(t *testing.T) {
	for _, test := range []struct{ position, move, want string }{
		{"simple:b:BGB1GBG/GBGBGBG/BGB1GB", "d2-g3", "Green must carry a tile across the 9–9 split"},
		{"simple:b:BGB1GBG/GBGBGBG/BGB1GB", "d2-a4", "Green must move one of those tiles"},
		{"simple:b:BGBGBG/GBGBGB/BGBGG", "f3", "Green’s hand is empty, so a tile on the table must be played"},
		{"simple:b:BGBGBG/GBGBGB/BGBG", "f3", ""},
	} {
		p := testpos.Position(test.position)
		b := tell(p, testpos.Moves(test.move)...)[0]
		checker{T: t, proved: puzzle.Puzzle{Position: p}}.plight(b, b.plight())
		if got := newVoice(locale.English(), p).forced(b); got != test.want {
			t.Errorf("%s %s: got %q", test.position, test.move, got)
		}
	}
}

func TestASaveWhoseKeyWinsSaysSo(t *testing.T) {
	s, source := solver.New(solver.Options{Engine: solver.Search}), testpos.NewSource(1)
	for range 5000 {
		p := source.Game(puzzle.Simple, puzzle.TileSet{}, 8+source.IntN(8))
		found, err := s.FindSave(t.Context(), p, 1)
		if err != nil || found.SaveIn == 0 || !winsAfter(t, s, p, p.ToMove(), 1, found.Keys...) {
			continue
		}
		lesson, err := Teach(t.Context(), s, puzzle.Puzzle{Position: p, SaveIn: 1, Solution: found.Keys}, locale.English())
		if err != nil || !strings.HasSuffix(lesson.Key.Text, "It even wins, in 2.") {
			t.Errorf("%v: %+v, %v", p, lesson, err)
		}
		return
	}
	t.Error("no key won")
}

// checker reports what is false of one puzzle.
type checker struct {
	*testing.T
	solver *solver.Solver
	proved puzzle.Puzzle
}

func (c checker) that(holds bool, claim string, about ...any) {
	c.Helper()
	if !holds {
		c.Errorf("%v %v: it is false that %s: %v", c.proved.Position, c.proved.Solution, claim, about)
	}
}

func checkLesson(t *testing.T, s *solver.Solver, proved puzzle.Puzzle) {
	t.Helper()
	c := checker{t, s, proved}
	q := s.Ask(t.Context())
	a := outline(q, proved)
	if a.analyse(q, briefTries); q.Err != nil {
		t.Fatalf("%v: %v", proved.Position, q.Err)
	}
	if c.story(a.story); a.Kind == KeySaves {
		c.save(a.save)
	} else {
		c.rival(a.story)
		c.story(a.blocked)
		c.that(len(a.blocked) == 0 || c.wins(a.blocked[1].After, a.player(), len(a.blocked)-2), "the obvious block loses")
		c.threat(a.keyed, a.Threat)
		c.variations(a)
	}
	for _, try := range a.Tries {
		c.try(a, try)
		c.soleDefence(try)
	}
	if a.neighbour != nil {
		c.try(a, *a.neighbour)
	}
	for _, lang := range locale.Languages() {
		say, _ := locale.For(lang)
		c.words(a.lesson(say))
	}
}

func (c checker) words(lesson Lesson) {
	said := slices.Concat([]string{lesson.Idea}, lesson.Hints)
	for _, note := range lesson.Variations {
		said = append(said, note.Text)
	}
	c.that(!slices.Contains(said, "") && !unsaid.MatchString(join(append(said, lesson.Key.Text, lesson.Try.Text)...)), "every sentence is whole", said, lesson.Try.Text)
	sentences := strings.Count(numbered.ReplaceAllString(lesson.Idea, "")+" ", ". ")
	c.that((sentences == 2 || sentences == 3) && cellName.MatchString(lesson.Idea), "the idea has two or three sentences, and names cells", lesson.Idea)
	c.that(len(lesson.Hints) == 3 && len(slices.Compact(slices.Sorted(slices.Values(lesson.Hints)))) == 3, "there are three different hints", lesson.Hints)
	key := c.proved.Solution[0]
	for _, name := range cellName.FindAllString(lesson.Hints[0], -1) {
		c.that(name != key.To.String() && name != key.From.String(), "the first hint keeps off the key", lesson.Hints[0])
	}
	for _, line := range lesson.Lines {
		c.that(strings.Contains(lesson.Idea, line[0].String()) || strings.Contains(lesson.Idea, line[1].String()), "the idea names a marked line", line, lesson.Idea)
	}
}

func shows(p puzzle.Position, cell puzzle.Cell, player puzzle.Colour, stroke puzzle.Strokes) bool {
	tile, found := p.At(cell)
	return found && (tile.Strokes&stroke != 0 || p.Variant() == puzzle.Simple && tile.Colour == player)
}

// row checks that so many tiles lie in a straight row within five cells, and count for a player.
func (c checker) row(r row, p puzzle.Position, player puzzle.Colour, tiles int) {
	c.Helper()
	span := r.span()
	c.that(len(r.tiles) == tiles && len(span) <= 5, "a row has its size", r)
	for _, cell := range r.tiles {
		c.that(slices.Contains(span, cell) && shows(p, cell, player, r.stroke()), "a tile counts in its row", cell, r)
	}
	for _, hole := range r.holes {
		tile, found := p.At(hole)
		c.that(found == r.byTurning && (!found || tile.Colour == player && tile.Strokes.Turned()&r.stroke() != 0), "a hole is empty, or needs a turn", hole, r)
	}
}

func (c checker) story(s story) {
	for i, b := range s {
		player := b.player()
		if line := b.After.Line(); line != nil {
			c.row(b.fours[0], b.Before, player, 4)
			c.that(b.fours[0].holes[0] == b.Move.To, "the last move completes its row", b.Move)
			continue
		}
		for _, four := range b.fours {
			c.row(four, b.After, player, 4)
			c.that(!four.open() || len(four.span()) == 4, "an open four has no gap", four)
			for _, hole := range four.holes {
				c.that(slices.Contains(tactics.Cells(b.Threats()), hole), "a four is a threat", four)
			}
		}
		for _, three := range b.threes {
			c.row(three, b.After, player, 3)
			c.that(slices.Contains(three.tiles, b.Move.To) && len(three.holes) >= 3, "the move makes an open three", three)
		}
		c.hinders(turn{b.Step}, b.stops)
		for _, three := range b.stops {
			c.row(three, b.Before, player.Other(), 3)
		}
		for _, r := range b.builds {
			c.that(slices.Contains(r.tiles, b.Move.To) && shows(b.After, b.Move.To, player, r.stroke()), "the move adds a tile to a row", b.Move, r)
		}
		for _, r := range b.plants {
			c.that(r.holes[0] == b.Move.To && !shows(b.After, b.Move.To, player, r.stroke()), "the tile is turned the wrong way", b.Move, r)
		}
		for _, cell := range slices.Concat(b.cutOff, b.strands) {
			tile, _ := b.After.At(cell)
			c.that((tile.Colour == player) == slices.Contains(b.strands, cell) && slices.Contains(b.After.Stranded(), tile) && !slices.Contains(b.Before.Stranded(), tile), "a tile is cut off", cell)
		}
		if passed, _ := tactics.Pass(b.After); b.waits > 0 {
			c.that(!c.wins(passed, player, b.waits) && b.waits == len(s)-i-1, "nothing is threatened", b.Move)
		}
		c.that(!b.lone || slices.ContainsFunc(s[i+1:], func(later beat) bool {
			return later.Double() && later.After.Stranded()[0].Cell == b.Move.To
		}), "the tile is left alone later", b.Move)
		c.that(b.bound != stranded || slices.Contains(tactics.Stranded(b.Before, player), b.Move.From), "a stranded tile comes back", b.Move)
		c.that(len(b.meets) == 0 || !b.After.CanWinNow(), "a threat is met", b.Move)
		c.that(!b.clears || !taken(b.After, b.Move.From) && s[i:].needs(b.Move.From), "a cell is cleared", b.Move)
		if !b.Double() && i+1 < len(s) {
			c.plight(b, b.plight())
		}
	}
}

func (c checker) plight(b beat, p plight) {
	parries := 0
	for _, t := range turns(tactics.Steps(b.After)) {
		move, holes := t[0].Move, 0
		switch p.cause {
		case stranded:
			c.that(slices.Contains(p.tiles, move.From) && move.Lifts(), "only stranded tiles may move", move)
		case tied:
			from, _ := b.After.At(move.From)
			far := b.After.Groups()[0]
			if slices.Contains(far, from) {
				far = b.After.Groups()[1]
			}
			c.that(len(far) == 9 && slices.ContainsFunc(far, func(tile puzzle.Tile) bool { return tile.Cell.Touches(move.To) }), "a tile must cross over", move)
		case inHand:
			c.that(!taken(b.After, move.From), "a tile must be laid", move)
		case emptyHand:
			c.that(taken(b.After, move.From), "the hand is empty", move)
		}
		for _, four := range b.fours {
			if played, _ := t[0].After.At(move.To); p.lacks != 0 && !four.byTurning && !tactics.TurnsTile(b.After, move) && !slices.Contains(four.tiles, move.From) {
				c.that(played.Strokes&four.stroke() == 0 && p.lacks&four.stroke() != 0, "the defender lacks the stroke", move)
			}
			for _, win := range t.after().WinningMoves() {
				if won, _ := t.after().Play(win); slices.Contains(four.holes, win.To) && shows(won, win.To, b.player(), four.stroke()) {
					holes++
				}
			}
		}
		listed := parries < len(p.parries) && slices.Equal(p.parries[parries], t)
		if c.that(listed || holes > 0 || len(b.fours) == 0, "a turn that is no parry loses at once", movesOf(t)); listed {
			parries++
		}
	}
	for _, parry := range p.parries {
		c.hinders(parry, b.fours)
	}
	c.that(parries == len(p.parries), "the parries are turns")
}

// threat checks that, whichever tile is laid in p, some way to lay it allows each threat that is named.
func (c checker) threat(p puzzle.Position, threat *Threat) {
	if threat == nil || threat.WinIn == 1 || !p.Placing() {
		return
	}
	for _, move := range threat.sure {
		for _, face := range p.Hand(p.ToMove()) {
			c.that(slices.ContainsFunc(tactics.Steps(p), func(step tactics.Step) bool {
				return step.Move.Strokes == face && step.After.CheckMove(move) == nil && c.wins(step.After, p.ToMove().Other(), threat.WinIn-1, move)
			}), "a threat does not depend on the tile that is laid", move, face)
		}
	}
}

func (c checker) rival(s story) {
	r, found := s.rival()
	if !found {
		return
	}
	next, err := c.proved.Position.Play(r.move)
	c.that(err == nil && r.move.To == s[0].Move.To && r.move != s[0].Move, "another tile fits the key's cell", r.move)
	if r.punishment != nil {
		c.that(c.wins(next, next.ToMove(), 0, r.punishment[0]), "the tile gives a line away", r)
		return
	}
	c.that(slices.Equal(r.pinning, tactics.Stranded(next, s[0].player())) || r.pinning == nil, "it is pinned", r)
	for _, win := range s[len(s)-1].Before.WinningMoves() {
		c.that(r.pinning != nil || sameTile(r.move, win), "it must be kept", r.move, win)
	}
}

func (c checker) wins(p puzzle.Position, player puzzle.Colour, n int, moves ...puzzle.Move) bool {
	return winsAfter(c.T, c.solver, p, player, n, moves...)
}

func (c checker) save(s *save) {
	p, opponent := c.proved.Position, c.proved.Position.ToMove().Other()
	c.story(slices.Concat(story{s.key}))
	for _, told := range []story{s.threat, s.obvious} {
		if c.story(told); len(told) > 0 {
			c.that(c.wins(told[0].After, opponent, len(told)-1) && !c.wins(told[0].Before, opponent, len(told)-1), "a move wins in exactly so many", told[0].Move)
		}
	}
	if len(s.threat) > 0 {
		threat := s.threat[0]
		c.that(slices.Contains(s.threats.Moves, threat.Move), "the threat is one", threat.Move)
		for _, r := range slices.Concat(threat.fours, threat.threes) {
			for _, cell := range r.tiles {
				c.that(cell == threat.Move.To || shows(p, cell, opponent, r.stroke()), "the threat's tiles are on the table", cell)
			}
		}
	}
	c.hinders(turn{s.key.Step}, s.rows())
	c.that(len(s.threat) > 0 || len(p.DirectThreats()) == 0, "the opponent has no four")
	for _, b := range s.answered {
		c.that(b.Before == s.key.After && !c.wins(b.reply.after(), opponent, s.n-1), "the opponent's plan is answered", b.Move)
	}
	if len(s.tempo) > 0 {
		next := s.tempo[1]
		c.that(s.tempoWins > 0 == c.wins(next.Before, p.ToMove(), s.n), "a win after the parry is told", next.Move)
		c.that(s.tempoWins == 0 || c.wins(next.After, p.ToMove(), s.tempoWins-1), "the move after the parry wins", next.Move)
		c.that(!c.wins(next.After, opponent, s.n-1), "the move after the parry defends", next.Move)
	}
	c.that(len(s.obvious) == 0 || s.obvious[0].Before == s.tried.After && s.tried.Move != s.key.Move && len(s.obvious) <= s.n, "the obvious block loses")
}

func (c checker) try(a *Analysis, try Try) {
	p, player := c.proved.Position, c.proved.Position.ToMove()
	next, _ := p.Play(try.Move)
	c.that(!next.CanWinNow() && next.ToMove() != player, "a try does not lose at once", try.Move)
	if try.LossIn > 0 {
		checkPunishment(c.T, c.solver, p, try.Punishment, try.LossIn)
	}
	if c.proved.SaveIn > 0 {
		c.that(try.LossIn > 0, "a save's try loses", try.Move)
		return
	}
	c.that(!c.wins(next, player, c.proved.WinIn-1, try.Refutation...), "a try is refuted", try.Move)
	c.that(try.WinIn == 0 || c.wins(next, player, try.WinIn-1) && !c.wins(next, player, try.WinIn-2, try.Refutation...), "a try wins more slowly", try.Move)
	b := tell(p, append([]puzzle.Move{try.Move}, try.Refutation...)...)[0]
	c.story(story{b})
	c.story(tell(next, try.Refutation...))
	c.hinders(b.reply, append(b.rows(), a.story.rows()...))
	for _, four := range b.fours {
		met := slices.ContainsFunc(b.reply, func(step tactics.Step) bool {
			return breaks(step, []row{four}) || hindered(step, blocking, []row{four}) != nil
		})
		c.that(met || try.Loses || bindingOf(b.reply.after()).cause != unbound, "the text says what stops each four of a try", try.Move, try.Refutation, four)
	}
}

func (c checker) soleDefence(try Try) {
	next, _ := c.proved.Position.Play(try.Move)
	for move := range next.Successors() {
		c.that(c.proved.SaveIn > 0 || move.To == try.Refutation[0].To || c.wins(next, c.proved.Position.ToMove(), c.proved.WinIn-1, move),
			"only one cell beats a try", try.Move, move)
	}
}

// hinders checks what a turn is said to do to the opponent's rows.
func (c checker) hinders(t turn, rows []row) {
	for _, step := range t {
		opponent, from, to := step.Before.ToMove().Other(), step.Move.From, step.Move.To
		for _, r := range hindered(step, blocking, rows) {
			c.that(slices.Contains(r.span(), to) && len(r.span()) <= tactics.Length && !taken(step.Before, to) && !shows(step.After, to, opponent, r.stroke()), "a move blocks a row", step.Move, r)
		}
		for _, how := range []way{lifting, turning} {
			for _, r := range hindered(step, how, rows) {
				c.that(slices.Contains(r.span(), from) && shows(step.Before, from, opponent, r.stroke()) && !shows(step.After, from, opponent, r.stroke()) &&
					taken(step.After, from) == (how == turning), "a move breaks a row", step.Move, how, r)
			}
		}
	}
}

func (c checker) variations(a *Analysis) {
	if a.Kind == KeyWins {
		return
	}
	listed := 0
	for _, v := range a.Defences {
		defences := slices.Clone(v.DoubleMoves)
		for _, move := range v.Moves {
			defences = append(defences, []puzzle.Move{move})
		}
		for _, d := range defences {
			listed++
			c.that(!c.wins(a.keyed, a.player(), v.WinIn-1, d...) && c.wins(a.keyed, a.player(), v.WinIn-1, append(slices.Clip(d), v.Answer)...),
				"an answer is a quickest win", d, v.Answer)
		}
		c.that(c.wins(a.keyed, a.player(), 0, v.Line...), "a variation wins", v.Line)
		c.that(v.Dual == slices.ContainsFunc(defences, func(d []puzzle.Move) bool {
			after, _ := a.keyed.Play(d...)
			return v.WinIn > 1 && len(c.solver.Ask(c.Context()).Keys(after, v.WinIn)) > 1
		}), "a dual is admitted", v.Line)
	}
	allowing := 0
	for _, t := range turns(tactics.Steps(a.keyed)) {
		if a.Threat != nil && slices.ContainsFunc(a.Threat.Moves, func(threat puzzle.Move) bool {
			_, illegal := t.after().Play(threat)
			return illegal == nil && c.wins(t.after(), a.player(), a.Threat.WinIn-1, threat)
		}) {
			allowing++
		}
	}
	parrying := 0
	for _, v := range a.Defences {
		if v.Parries {
			parrying += v.size()
		}
	}
	all := len(turns(tactics.Steps(a.keyed)))
	c.that(listed+a.Ignoring == all && (a.Threat == nil || parrying+allowing == all), "every reply is accounted for", listed, a.Ignoring, parrying, allowing, all)
}

// winsAfter reports whether the attacker wins within n after some moves, which must be legal.
func winsAfter(t *testing.T, s *solver.Solver, p puzzle.Position, attacker puzzle.Colour, n int, moves ...puzzle.Move) bool {
	t.Helper()
	next, err := p.Play(moves...)
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	wins, err := s.Wins(t.Context(), next, attacker, n)
	if err != nil {
		t.Fatal(err)
	}
	return wins
}

// checkPunishment tests that the opponent keeps a win in n all along a line, and ends it.
func checkPunishment(t *testing.T, s *solver.Solver, p puzzle.Position, line []puzzle.Move, n int) {
	t.Helper()
	steps, err := tactics.Along(p, line)
	if err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	opponent := p.ToMove().Other()
	for _, step := range steps {
		if step.Before.ToMove() == opponent {
			n--
		}
		if !winsAfter(t, s, step.After, opponent, n) {
			t.Errorf("%v: in %v, %v throws the win away", p, line, step.Move)
		}
	}
	if n != 0 {
		t.Errorf("%v: %v ends %d moves early", p, line, n)
	}
}
