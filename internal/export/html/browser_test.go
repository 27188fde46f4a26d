package html

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/fivefive-puzzles/fivefive/internal/dev/browsertest"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// player plays the puzzles of one page.
type player struct {
	browsertest.Visitor
	sample
	address string
}

// sample is a book with its answers.
type sample struct {
	export.Book
	answers []Answers
}

// testControls shortens the page's pauses. A test can also stop them, or have storage refused.
const testControls = `{
	const later = setTimeout;
	window.setTimeout = (act, ms) => later(act, window.frozen ? 1e7 : ms / 100);
	if (location.search == "?refuse") Object.defineProperty(window, "localStorage", {get() { throw new Error("refused") }});
}`

func newPlayer(v browsertest.Visitor, s sample) player {
	v.T.Helper()
	page, err := Write(s.Book, s.answers, Options{})
	check(v.T, err)
	path := filepath.Join(v.T.TempDir(), "page.html")
	check(v.T, os.WriteFile(path, page, 0o600))
	return player{v, s, (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()}
}

// run runs a subtest in the page as it is, with no progress stored.
func (v player) run(name string, test func(player)) {
	v.T.Run(name, func(t *testing.T) {
		v.Visitor = v.In(t)
		v.Read("localStorage.clear(), window.frozen = false, dispatchEvent(new Event('storage'))")
		test(v)
	})
}

// load opens the page afresh, with something after its address.
func (v player) load(suffix string) {
	v.T.Helper()
	v.Do(chromedp.Navigate("about:blank"), chromedp.Navigate(v.address+suffix))
	v.await("turn")
}

func (v player) key(keys string) { v.Do(chromedp.KeyEvent(keys)) }

func (v player) lacks(selector string) bool {
	return v.Read("document.querySelector(%q)", selector) == "null"
}

func (v player) await(phase string) {
	v.T.Helper()
	v.Until("document.querySelector('main')?.dataset.phase", phase)
}

func (v player) expectOpen(i int) {
	v.T.Helper()
	v.Until("document.querySelector('#list [aria-current]').hash", "#"+v.Entries[i].ID)
}

// open goes to the start of a puzzle by its link in the list.
func (v player) open(i int) export.Entry {
	v.T.Helper()
	v.Press(link(v.Entries[i]))
	v.expectOpen(i)
	v.Read("document.querySelector('#restart').click()")
	return v.Entries[i]
}

func link(entry export.Entry) string { return fmt.Sprintf("#list a[href='#%s']", entry.ID) }
func cell(c puzzle.Cell) string      { return fmt.Sprintf("[data-cell=%q]", c) }

func (v player) expectStanding(entry export.Entry, want string) {
	v.T.Helper()
	v.Until(fmt.Sprintf("document.querySelector(%q).dataset.standing", link(entry)), want)
}

// prepare does all of a move but its last press, and returns what is to be pressed.
func (v player) prepare(p puzzle.Position, move puzzle.Move) string {
	v.T.Helper()
	switch {
	case p.Placing():
		v.takeFromHand(p, move.Strokes)
	case move.Lifts():
		v.Press(cell(move.From))
	default:
		v.Press(cell(move.From))
		return "#turn"
	}
	return cell(move.To)
}

func (v player) takeFromHand(p puzzle.Position, strokes puzzle.Strokes) {
	v.T.Helper()
	if strokes == 0 {
		return
	}
	tile := func(shown puzzle.Strokes) string {
		return fmt.Sprintf("#hands button:has([href='#tile-%s-%s'])", p.ToMove(), shown)
	}
	if v.lacks(tile(strokes)) {
		if v.lacks(tile(strokes.Turned()) + "[aria-pressed=true]") {
			v.Press(tile(strokes.Turned()))
		}
		v.Press("#turn")
	} else if v.lacks(tile(strokes) + "[aria-pressed=true]") {
		v.Press(tile(strokes))
	}
}

// move makes a move as a person would, and waits for the verdict.
func (v player) move(p puzzle.Position, move puzzle.Move) {
	v.T.Helper()
	v.Press(v.prepare(p, move))
	v.expectPlayed(move)
}

// expectPlayed also checks that the message ends with something to do.
func (v player) expectPlayed(move puzzle.Move) {
	v.T.Helper()
	v.Until(`[document.querySelector('#moves span:last-of-type')?.textContent.split(' ')[1],
		document.querySelector('main').dataset.phase != 'busy', document.querySelector('#advice').textContent != '']`, move.String()+",true,true")
}

// play makes the player's moves of a line, checks the table before each, and returns the last position.
func (v player) play(p puzzle.Position, line []puzzle.Move) puzzle.Position {
	v.T.Helper()
	own := p.ToMove()
	for _, move := range line {
		if p.ToMove() == own {
			v.expectTable(p)
			v.move(p, move)
		}
		p = after(v.T, p, move)
	}
	return p
}

func (v player) solve(entry export.Entry) {
	v.T.Helper()
	line := entry.Solution
	if entry.SaveIn > 0 {
		line = line[:1]
	}
	v.expectTable(v.play(entry.Position, line))
	v.await("solved")
}

// upToLast plays all of a solution but its last move, and returns what is to be pressed for that.
func (v player) upToLast(entry export.Entry) string {
	v.T.Helper()
	last := len(entry.Solution) - 1
	return v.prepare(v.play(entry.Position, entry.Solution[:last]), entry.Solution[last])
}

// expectTable compares the tiles that are drawn with a position's.
func (v player) expectTable(p puzzle.Position) {
	v.T.Helper()
	var want []string
	for _, tile := range p.Tiles() {
		want = append(want, fmt.Sprintf("%d %d #tile-%s-%s", tile.Cell.Col, tile.Cell.Row, tile.Colour, tile.Strokes))
	}
	slices.Sort(want)
	v.Until(`[...document.querySelectorAll("#table .tiles use")]
		.map(use => ["x", "y", "href"].map(name => use.getAttribute(name)).join(" ")).sort()`, strings.Join(want, ","))
}

// situation is a legal move, with the right moves that lead to it and what comes of it.
type situation struct {
	index  int
	before []puzzle.Move
	move   puzzle.Move
	left   int
	outcome
}

// reach plays up to the earliest move along the solutions that is of a kind, and returns the position.
func (v player) reach(wanted func(situation) bool) (situation, puzzle.Position) {
	v.T.Helper()
	var found []situation
	for i, answers := range v.answers {
		var before []puzzle.Move
		for at, more := 0, true; more; more = at != 0 {
			now := answers.Turns[at]
			for _, o := range now.Outcomes {
				if s := (situation{i, before, movesOf(o)[0], now.Left, o}); wanted(s) {
					found = append(found, s)
				}
			}
			best := now.outcomes()[now.Best]
			before, at = slices.Concat(before, []puzzle.Move{now.Best}, best.Reply), best.Next
		}
	}
	if len(found) == 0 {
		v.T.Fatal("no move is of this kind")
	}
	s := slices.MinFunc(found, func(a, b situation) int { return len(a.before) - len(b.before) })
	return s, v.play(v.open(s.index).Position, s.before)
}
