package html

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fivefive-puzzles/fivefive/internal/base/text"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/internal/export/exporttest"
	"github.com/fivefive-puzzles/fivefive/internal/study/play"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func TestInBrowser(t *testing.T) {
	t.Parallel()
	book := exporttest.Book(t, "en", everyKind...)
	book.Title, book.Entries[6].Title = "</title>"+exporttest.HostileTitle, exporttest.HostileTitle
	page := visit(t, book)
	simple, moving, duals := book.Entries[0], book.Entries[1], book.Entries[6]

	t.Run("titles stay text", func(t *testing.T) {
		v := page.in(t)
		v.open(duals)
		v.expect("#heading", text.Printable(exporttest.HostileTitle))
		v.expect("h1", text.Printable(book.Title))
		v.expect("title", text.Printable(book.Title))
	})
	t.Run("another winning move is accepted", func(t *testing.T) { playDual(page.in(t), duals) })
	t.Run("a wrong move is refuted and taken back", func(t *testing.T) { playWrong(page.in(t), simple) })
	t.Run("each way to fail has its words", func(t *testing.T) { failEachWay(page.in(t), book) })
	t.Run("how to play opens", func(t *testing.T) {
		v := page.in(t)
		v.press("#open-help")
		v.expect("#help[open]", "Stranded tiles")
		v.photograph("help")
		v.press("summary")
	})
	t.Run("legal cells and stranded tiles show", func(t *testing.T) { seeLegalCells(page.in(t), moving) })
	t.Run("hints, undo and the solution", func(t *testing.T) { askForHelp(page.in(t), simple) })
	for i, entry := range book.Entries[:6] {
		t.Run(fmt.Sprint("puzzle ", i+1, " is solved by clicking"), func(t *testing.T) {
			v := page.in(t)
			v.open(entry)
			v.press("#restart")
			v.photograph(fmt.Sprint("start-", i+1))
			v.solve(entry.Position, entry.Solution)
			v.expect("#status", "Solved!")
			v.photograph(fmt.Sprint("won-", i+1))
		})
	}
	t.Run("progress and the link outlive a reload", func(t *testing.T) {
		v := page.in(t)
		v.open(moving)
		v.do(chromedp.Reload())
		v.await("turn")
		v.expect("#heading", "Puzzle 2")
		v.expect("#progress", "7 of 7 solved")
	})
	t.Run("the keyboard is enough", func(t *testing.T) { playByKeys(page.in(t), book.Entries[3]) })
}

func playDual(v visitor, entry export.Entry) {
	s := solver.New(solver.Options{})
	game, deviated := play.Start(entry.Puzzle), false
	for !game.Solved() {
		accepted, err := s.Keys(v.ctx, game.Position, game.Left)
		check(v.t, err)
		move := accepted[0]
		if stored := len(game.Moves); !deviated && len(accepted) > 1 && game.Left > 1 {
			if deviated = true; move == entry.Solution[stored] {
				move = accepted[1]
			}
		}
		outcome, err := game.Try(v.ctx, s, move)
		check(v.t, err)
		game = outcome.Next
	}
	if !deviated {
		v.t.Fatal("the puzzle has no dual")
	}
	v.solve(entry.Position, game.Moves)
}

func playWrong(v visitor, entry export.Entry) {
	v.open(entry)
	wrong := puzzle.Lay(puzzle.Cell{Col: 1, Row: 1}, 0)
	outcome, err := play.Start(entry.Puzzle).Try(v.ctx, solver.New(solver.Options{}), wrong)
	check(v.t, err)
	v.move(entry.Position, wrong)
	v.expect("#status", fmt.Sprintf("b2 fails: after %s", outcome.Reply[0]))
	v.expectTable(outcome.After)
	v.photograph("wrong")
	v.press("#take-back")
	v.await("turn")
	v.expectTable(entry.Position)
	v.press(cellSelector(puzzle.Cell{}))
	v.expect("#status", "You cannot play there")
}

// failEachWay plays the first wrong move of each kind that the book's puzzles have.
func failEachWay(v visitor, book export.Book) {
	s := solver.New(solver.Options{})
	unseen := map[string]bool{"loses:": true, "lets you move again": true, "was your last move": true}
	for _, entry := range book.Entries {
		v.open(entry)
		for game := play.Start(entry.Puzzle); len(unseen) > 0; {
			for _, move := range game.Position.Moves() {
				outcome, err := game.Try(v.ctx, s, move)
				check(v.t, err)
				if want := wayToFail(game, outcome); unseen[want] {
					delete(unseen, want)
					v.move(game.Position, move)
					v.expect("#status", want)
					v.expectTable(outcome.After)
					v.press("#take-back")
				}
			}
			if game.Left == 1 || !unseen["was your last move"] {
				break
			}
			right := entry.Solution[len(game.Moves)]
			v.move(game.Position, right)
			outcome, err := game.Try(v.ctx, s, right)
			check(v.t, err)
			game = outcome.Next
		}
	}
	if len(unseen) > 0 {
		v.t.Errorf("no move gave %v", unseen)
	}
}

func wayToFail(game play.Game, outcome play.Outcome) string {
	switch _, finished := outcome.After.Winner(); {
	case outcome.Accepted:
		return ""
	case finished:
		return "loses:"
	case game.Left == 1:
		return "was your last move"
	case len(outcome.Reply) == 0:
		return "lets you move again"
	}
	return "fails:"
}

func seeLegalCells(v visitor, entry export.Entry) {
	v.open(entry)
	v.expect("#status", "bring back a stranded tile")
	if got := v.count("#picture [href='#stranded']"); got != "1" {
		v.t.Errorf("%s tiles are marked as stranded, want 1", got)
	}
	v.press(cellSelector(entry.Position.Stranded()[0].Cell))
	if got, want := v.count("#picture .dot"), strconv.Itoa(len(entry.Position.Moves())); got != want {
		v.t.Errorf("%s cells have a dot, want %s", got, want)
	}
	v.photograph("held")
}

func askForHelp(v visitor, entry export.Entry) {
	v.open(entry)
	for _, want := range []string{"quiet", "row 6", "Play c6."} {
		v.press("#hint")
		v.expect("#status", want)
	}
	v.photograph("hint")
	v.move(entry.Position, entry.Solution[0])
	v.press("#undo")
	v.expectTable(entry.Position)
	v.press("#solution")
	v.await("won")
	v.expectTable(after(v.t, entry.Position, entry.Solution...))
	if mark := v.read("document.querySelector('#list a').dataset.mark"); mark != "seen" {
		v.t.Errorf("the puzzle is marked %q after its solution was shown", mark)
	}
}

// playByKeys goes two puzzles on from the second, and plays that one's key, a move of a tile.
func playByKeys(v visitor, entry export.Entry) {
	for _, heading := range []string{"Puzzle 3", "Puzzle 4"} {
		v.do(chromedp.KeyEvent("n"))
		v.until("document.querySelector('#heading').textContent", heading)
	}
	for tabs := 0; v.read("document.activeElement.role") != "gridcell"; tabs++ {
		if v.do(chromedp.KeyEvent(kb.Tab)); tabs > 40 {
			v.t.Fatal("Tab does not reach the table")
		}
	}
	for _, target := range []puzzle.Cell{entry.Solution[0].From, entry.Solution[0].To} {
		at, err := puzzle.ParseCell(v.read("document.activeElement.dataset.cell"))
		check(v.t, err)
		for key, times := range map[string]int{
			kb.ArrowRight: target.Col - at.Col, kb.ArrowLeft: at.Col - target.Col,
			kb.ArrowDown: target.Row - at.Row, kb.ArrowUp: at.Row - target.Row,
		} {
			for range times {
				v.do(chromedp.KeyEvent(key))
			}
		}
		v.do(chromedp.KeyEvent(kb.Enter))
	}
	v.await("turn")
	v.expect("#status", entry.Solution[0].String()+" is right")
	v.do(chromedp.KeyEvent("u"))
	v.expectTable(entry.Position)
}

func TestOnPhoneInFrench(t *testing.T) {
	t.Parallel()
	book := exporttest.Book(t, "fr", exporttest.AdvancedPlacing, exporttest.AdvancedMoving)
	v := visit(t, book)
	v.touch = true
	v.do(chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2)))
	v.expect("#task", "Bleu joue et gagne en 2 coups")
	for i, entry := range book.Entries {
		v.open(entry)
		v.photograph(fmt.Sprint("phone-", i+1))
		for _, selector := range []string{"html", "#table"} {
			if over := v.read("(e => e.scrollWidth - e.clientWidth)(document.querySelector(%q))", selector); over != "0" {
				t.Errorf("puzzle %d: %s is %s pixels wider than the phone", i+1, selector, over)
			}
		}
		v.solve(entry.Position, entry.Solution)
		v.expect("#status", "Bravo")
		v.photograph(fmt.Sprint("phone-won-", i+1))
	}
}
