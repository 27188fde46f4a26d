package html

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fivefive-puzzles/fivefive/internal/dev/browsertest"
	"github.com/fivefive-puzzles/fivefive/internal/dev/testbook"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// TestInBrowser plays four pages in one browser.
func TestInBrowser(t *testing.T) {
	t.Parallel()
	browser := browsertest.Start(t, "503")
	browser.Preload(testControls)

	english := sampleOf(t, "en", everyKind...)
	english.Title, english.Author, english.Introduction = "</title>"+testbook.HostileTitle, "<b>An author", "About the pack."
	english.Entries[withDuals].Title, english.Entries[withDuals].Author = testbook.HostileTitle, "A composer"
	english.Chapters = []export.Chapter{
		{Title: "Beginnings", Introduction: "Start here.", Count: 2},
		{Title: "<i>Harder", Author: "An editor", Introduction: "Go on.\n\n<img src=x>", Start: 2, Count: len(everyKind) - 2},
	}
	v := newPlayer(browser, english)
	v.load("")
	v.run("a newcomer is told the game", meetTheGame)
	v.run("titles, authors and chapters stay text", readTheWords)
	v.run("every kind is solved by clicking", solveEveryKind)
	v.run("another winning move is accepted", playDual)
	v.run("each kind of answer has its words", hearEachAnswer)
	v.run("a reply on the key's cell is kept back", askWhy)
	v.run("every message says what to do", followAdvice)
	v.run("tiles can be dragged", drag)
	v.run("a double tap does one thing", tapTwice)
	v.run("progress is true", keepProgress)
	v.run("progress of earlier releases carries over", keepOldProgress)
	v.run("the keyboard is enough", playByKeys)
	v.run("addresses and Back work", navigate)
	v.run("colours follow the system", followColours)
	v.run("refused storage is noticed", refuseStorage)

	french := sampleOf(t, "fr", testbook.SimplePlacing, testbook.SimpleMoving, testbook.AdvancedPlacing,
		testbook.AdvancedMoving, outgrowsItsFrame, testbook.EndsWithTurn)
	french.Title = "Anticonstitutionnellementanticonstitutionnellement"
	v = newPlayer(browser, french)
	v.Use(browsertest.NarrowPhone)
	v.load("")
	v.run("on a phone nothing overflows or moves", playOnPhone)
	v.run("tiles can be dragged by touch", drag)
	v.run("a double tap by touch does one thing", tapTwice)

	v = newPlayer(v.Visitor, sampleOf(t, "fr", testbook.Tall, testbook.TwoWaysToFinish, testbook.StrandsItself,
		testbook.SimplePlacing, testbook.SimpleMoving, testbook.AdvancedPlacing, testbook.AdvancedMoving))
	v.Use(browsertest.Phone)
	v.load("")
	v.run("on a phone the table and the message are both in view", keepInView)
	v.run("a reply on any cell that solves it is kept back", keepBackEitherCell)
	v.run("a losing double move is played out", loseByDoubleMove)
	v.run("quick taps step on", stepQuickly)

	v = newPlayer(v.Visitor, french)
	v.Use(browsertest.Desktop)
	v.run("answers can come from a server", fetchAnswers)
}

func meetTheGame(v player) {
	v.Expect("#goal", "Le 5/5 is a tile game: five in a row")
	v.Photograph("start")
	for i := range v.Entries {
		v.open(i)
		v.Until("document.querySelector('#table').getBoundingClientRect().bottom + scrollY <= innerHeight", "true")
	}
	v.open(0)
	v.Press("#open-help")
	for _, heading := range []string{"Five in a row", "Stranded tiles", "When turns always alternate", "Avoid losing"} {
		v.Expect("#help", heading)
	}
	v.Until("document.querySelectorAll('#help .picture').length", "7")
	v.Photograph("help")
	v.key("h")
	v.Press("#close-help")
	v.Until("[document.querySelector('#help').open, document.activeElement.id]", "false,open-help")
	v.expectStanding(v.Entries[0], "")
}

func readTheWords(v player) {
	v.Expect("h1", export.Shown(v.Title)+" by <b>An author")
	v.Expect("#chapter", "Chapter 1 · Beginnings")
	v.Expect("#introduction", "Start here.")
	v.Expect("#list", "About the pack.")
	v.open(2)
	v.Expect("#chapter", "Chapter 2 · <i>Harder · by An editor")
	v.Expect("#introduction p + p", "<img src=x>")
	v.open(withDuals)
	v.Expect("#heading", export.Shown(testbook.HostileTitle))
	v.Expect("#byline", "by A composer")
	v.open(save)
	v.Expect("#caption", "Turns always alternate")
	v.Expect("#task", "avoid losing")
}

func solveEveryKind(v player) {
	for i := range v.Entries {
		v.solve(v.open(i))
		v.Expect("#news", "Solved!")
		if v.Expect("#idea", v.answers[i].Idea); v.answers[i].Idea == "" {
			v.T.Errorf("puzzle %d has no idea", i+1)
		}
		marks := v.answers[i].Marks
		v.Until(`["#table .band.edge", "#table [href='#stranded']"].map(s => document.querySelectorAll(s).length)`, fmt.Sprint(len(marks.Lines), ",", len(marks.CutOff)))
		v.Photograph(fmt.Sprint("solved-", i+1))
	}
	v.Expect("#news", "does not lose within 2 moves")
	v.Expect("#advice", fmt.Sprintf("That is the end: %[1]d of %[1]d solved.", len(v.Entries)))
}

func playDual(v player) {
	s, p := v.reach(func(s situation) bool {
		return s.Next != 0 && !slices.Contains(movesOf(s.outcome), v.Entries[s.index].Solution[len(s.before)])
	})
	for o, move := s.outcome, s.move; ; {
		if p = v.play(p, append([]puzzle.Move{move}, o.Reply...)); o.Next == 0 {
			break
		}
		next := v.answers[s.index].Turns[o.Next]
		o, move = next.outcomes()[next.Best], next.Best
	}
	v.Expect("#news", "Solved!")
}

func hearEachAnswer(v player) {
	for want, kind := range map[string]func(situation) bool{
		"You can no longer win in time.": func(s situation) bool {
			return !s.Right && len(s.Reply) == 1 && !s.Revealing && s.WinsIn+s.LosesIn == 0
		},
		"wins, but too slowly":        func(s situation) bool { return s.WinsIn > 0 && s.left > 1 },
		"That completes a line.":      func(s situation) bool { return s.LosesIn == 1 && !s.Again && s.Line != nil && !s.Revealing },
		"lets you move again":         func(s situation) bool { return !s.Right && s.Again && s.left > 1 && s.WinsIn+s.LosesIn == 0 },
		"it was your last move":       func(s situation) bool { return !s.Right && s.left == 1 && s.LosesIn == 0 },
		"alone, so they move again: ": func(s situation) bool { return len(s.Reply) == 2 && !s.Again && !s.Revealing },
		"alone, so you move again.":   func(s situation) bool { return s.Right && s.Again },
	} {
		s, p := v.reach(kind)
		v.move(p, s.move)
		if v.Expect("#news", want); len(s.Reply) > 0 && !s.Revealing {
			v.Expect("#news", fmt.Sprintf("%s answers %s", v.Say.Say("game.player."+p.ToMove().Other().String()), s.Reply[0]))
			v.expectTable(after(v.T, after(v.T, p, s.move), s.Reply...))
		}
		if v.Photograph("answer-" + strings.Trim(want, ".: ")); !s.Right {
			v.Press("#take-back")
			v.expectTable(p)
		}
	}
}

func askWhy(v player) {
	s, p := v.reach(func(s situation) bool { return s.Revealing && len(s.Reply) == 1 })
	v.move(p, s.move)
	v.Expect("#status", "would give the solution away")
	v.expectTable(after(v.T, p, s.move))
	if said := v.Read("document.querySelector('#panel').textContent"); strings.Contains(said, s.Reply[0].To.String()) {
		v.T.Errorf("the key's cell is in %q", said)
	}
	v.Photograph("kept-back")
	v.Press("#reveal")
	v.Expect("#news", "answers "+s.Reply[0].String())
	v.expectTable(after(v.T, p, s.move, s.Reply[0]))
	v.expectStanding(v.Entries[s.index], "hinted")
}

func followAdvice(v player) {
	entry := v.open(advancedPlacing)
	v.move(entry.Position, entry.Solution[0])
	v.Expect("#news", "Both hands are empty")
	v.Expect("#advice", "Pick one of your tiles on the table")
	v.Photograph("hands-empty")
	v.Press(cell(puzzle.Cell{}))
	v.Expect("#status", "You hold no tile yet.  Pick one of your tiles on the table")

	entry = v.open(simpleMoving)
	v.Press("#hint")
	v.Expect("#advice", "You must bring back a stranded tile")
	v.Press(cell(entry.Position.Stranded()[0].Cell))
	v.Expect("#advice", "Pick a dot")
	v.Until("[document.querySelectorAll('#table [href=\"#stranded\"]').length, document.querySelectorAll('#table .dot').length]",
		fmt.Sprint("1,", len(entry.Position.Moves())))
	v.Photograph("held")
	v.Press(cell(puzzle.Cell{}))
	v.Expect("#status", "The tile cannot go there.  Pick a dot")
}

func drag(v player) {
	entry := v.open(simplePlacing)
	v.Drag("[data-hand=green] button", cell(entry.Solution[0].To))
	v.expectPlayed(entry.Solution[0])

	entry = v.open(simpleMoving)
	key := entry.Solution[0]
	v.Drag(cell(key.From), cell(puzzle.Cell{}))
	v.Expect("#news", v.Say.Say("board.refusal.not-there"))
	v.Drag(cell(key.From), cell(key.To))
	v.expectPlayed(key)
}

func tapTwice(v player) {
	s, p := v.reach(func(s situation) bool { return !s.Right && len(s.Reply) == 0 })
	v.Press(v.prepare(p, s.move), 250*time.Millisecond)
	v.await("refuted")
	v.Press(cell(puzzle.Cell{}))
	v.expectTable(p)

	v.Press(v.upToLast(v.open(endsWithTurn)), 250*time.Millisecond)
	v.await("solved")
	v.expectOpen(endsWithTurn)

	v.open(simplePlacing)
	v.Press("#next")
	v.expectOpen(1)
	v.Press(cell(v.Entries[1].Solution[0].From), 250*time.Millisecond)
	v.Expect("#advice", v.Say.Say("board.prompt.land"))
}

func keepProgress(v player) {
	hinted := v.open(simplePlacing)
	for _, given := range v.answers[simplePlacing].Turns[0].Hints {
		v.Press("#hint")
		v.Expect("#news", given.Text)
	}
	v.Photograph("hint")
	v.load("#" + hinted.ID)
	v.solve(hinted)
	v.Expect("#news", "Solved, with hints.")

	seen := v.open(advancedPlacing)
	v.Press("#solution")
	v.await("solved")
	v.expectTable(after(v.T, seen.Position, seen.Solution...))
	v.Press("#restart")
	v.solve(seen)

	left := v.open(doubleMove)
	last := v.upToLast(left)
	v.Read("window.frozen = true")
	v.Press(last)
	v.key("n")
	v.expectOpen(doubleMove + 1)

	v.load("")
	v.expectOpen(1)
	v.expectStanding(hinted, "helped")
	v.expectStanding(seen, "seen")
	v.expectStanding(left, "solved")
	v.Expect("#progress", fmt.Sprintf("1 of %d solved, 1 more with hints, 1 solution seen", len(v.Entries)))

	v.solve(v.open(len(v.Entries) - 1))
	v.Expect("#advice", "That was the last puzzle")
	v.Photograph("ending")
	v.Press("#go-on")
	v.expectOpen(1)

	v.Read("window.confirm = () => true")
	v.Press("#forget")
	v.Until("localStorage.length", "0")
	v.expectStanding(seen, "")
}

func keepOldProgress(v player) {
	v.Read(`localStorage.setItem("fivefive:fdkwc09j4394", "solved"), localStorage.setItem("fivefive:wt7abnvwpy9a", "seen")`)
	v.Read(`localStorage.setItem("fivefive:%s:next-turn", "helped")`, v.Entries[save].ID)
	v.load("")
	v.expectStanding(v.Entries[save], "helped")
	v.expectStanding(v.Entries[simplePlacing], "solved")
	v.expectStanding(v.Entries[simpleMoving], "seen")
	v.expectOpen(2)
}

func playByKeys(v player) {
	v.open(simplePlacing)
	v.Read("document.querySelector(%q).focus()", link(v.Entries[advancedMoving]))
	v.key(kb.Enter)
	v.expectOpen(advancedMoving)
	v.Until("document.activeElement.role", "gridcell")
	entry := v.Entries[advancedMoving]
	for _, target := range []puzzle.Cell{entry.Solution[0].From, entry.Solution[0].To} {
		at, err := puzzle.ParseCell(v.Read("document.activeElement.dataset.cell"))
		check(v.T, err)
		for key, times := range map[string]int{
			kb.ArrowRight: target.Col - at.Col, kb.ArrowLeft: at.Col - target.Col,
			kb.ArrowDown: target.Row - at.Row, kb.ArrowUp: at.Row - target.Row,
		} {
			v.key(strings.Repeat(key, max(times, 0)))
		}
		v.key(kb.Enter)
	}
	v.Expect("#news", entry.Solution[0].String()+" is right")
	v.key("u")
	v.expectTable(entry.Position)

	v.key("p")
	v.expectOpen(advancedPlacing)
	const picked = "document.querySelectorAll('#hands [aria-pressed=true]').length"
	v.Until(picked, "1")
	v.key(kb.Escape)
	v.Until(picked, "0")
	v.key(kb.Tab + kb.Enter)
	v.Until(picked, "1")

	entry = v.open(simplePlacing)
	v.key(kb.Escape)
	v.Until(picked, "0")
	v.move(entry.Position, entry.Solution[0])
}

func navigate(v player) {
	v.load("")
	v.solve(v.Entries[0])
	v.Press("#go-on")
	v.expectOpen(1)
	v.Read("history.back()")
	v.expectOpen(0)
	v.Read("location.hash = 3")
	v.expectOpen(2)
	v.Read("location.hash = 99")
	v.Expect("#news", "There is no puzzle “99” on this page, so here is puzzle 2.")
}

func followColours(v player) {
	defer v.Prefer("light", false)
	v.open(advancedPlacing)
	const bright = "['body', '#table'].map(s => +getComputedStyle(document.querySelector(s)).backgroundColor.match(/\\d+/)[0] > 128)"
	v.Until(bright, "true,true")
	v.Prefer("dark", false)
	v.Until(bright, "false,false")
	v.Photograph("dark")
	for _, scheme := range []string{"light", "dark"} {
		v.Prefer(scheme, true)
		v.Until("[...document.querySelectorAll('#difficulty i')].filter(pip => pip.clientWidth == 0).length", fmt.Sprint(v.Entries[advancedPlacing].Difficulty))
		v.Photograph("forced-" + scheme)
	}
}

func refuseStorage(v player) {
	v.Until("document.querySelector('#no-storage').checkVisibility()", "false")
	v.load("?refuse#" + v.Entries[save].ID)
	v.Expect("#no-storage", "refuses to store")
	v.solve(v.Entries[save])
	v.expectStanding(v.Entries[save], "solved")
}

func playOnPhone(v player) {
	const overflow = "['html', '#table'].map(s => document.querySelector(s)).map(e => e.scrollWidth - e.clientWidth).concat(innerWidth)"
	const corner = `document.querySelector("[data-cell]").dataset.cell + document.querySelectorAll("[data-cell]").length`
	const places = `[...document.querySelectorAll('#table, #hands button, #actions button:not([hidden])')]
		.map(e => e.getBoundingClientRect()).map(box => [box.x, box.y + scrollY, box.width].map(Math.round))`
	v.Expect("#task", "Vert joue et gagne en 3 coups")
	v.Press("#open-help")
	v.Until("(e => e.scrollWidth - e.clientWidth)(document.querySelector('#help'))", "0")
	v.Photograph("phone-help")
	v.Press("#close-help")
	for _, i := range []int{advancedPlacing, advancedMoving, 4} {
		entry := v.open(i)
		v.Photograph(fmt.Sprint("phone-", i+1))
		p, before, first := entry.Position, v.Read(places), v.Read(corner)
		for _, move := range entry.Solution {
			if p.ToMove() == entry.Position.ToMove() {
				v.move(p, move)
				v.Until(overflow, "0,0,320")
			}
			if p = after(v.T, p, move); p.ToMove() == entry.Position.ToMove() && p.Line() == nil {
				v.Until(places, before)
				v.Until(corner, first)
			}
		}
		v.Expect("#news", "Bravo")
		if v.Read(`document.querySelector("[data-cell]").getBoundingClientRect().width >= 20`) != "true" {
			v.T.Errorf("the cells of puzzle %d end too small", i+1)
		}
		v.Photograph(fmt.Sprint("phone-solved-", i+1))
	}
}

func keepInView(v player) {
	const inView = `[".sheet", "#message"].map(s => document.querySelector(s).getBoundingClientRect()).map(box => box.top >= 0 && box.bottom <= innerHeight)`
	for _, i := range []int{0, 1, 4} {
		entry := v.open(i)
		v.Until(`document.querySelector("[data-cell]").getBoundingClientRect().width >= 24`, "true")
		v.Photograph(fmt.Sprint("tall-start-", i+1))
		v.Until(inView, "true,true")
		for _, given := range v.answers[i].Turns[0].Hints {
			v.Press("#hint")
			v.Expect("#news", given.Text)
			v.Until(inView, "true,true")
		}
		v.Photograph(fmt.Sprint("tall-hint-", i+1))
		v.solve(entry)
		v.Until(inView, "true,true")
		v.Photograph(fmt.Sprint("tall-solved-", i+1))
	}
}

func keepBackEitherCell(v player) {
	s, p := v.reach(func(s situation) bool { return s.index == 1 && s.left == 1 && strings.Contains(s.Moves, "a5=") })
	v.move(p, s.move)
	v.Expect("#news", "dévoilerait la solution")
	v.expectTable(after(v.T, p, s.move))
}

func loseByDoubleMove(v player) {
	s, p := v.reach(func(s situation) bool { return s.index == 2 && s.Again && s.LosesIn > 0 && !s.Revealing })
	v.move(p, s.move)
	v.Expect("#news", fmt.Sprintf("par exemple par %s. Vert répond %s", s.Reply[0], s.Reply[1]))
	v.expectTable(after(v.T, after(v.T, p, s.move), s.Reply...))
	v.Photograph("losing-double-move")
}

func stepQuickly(v player) {
	v.open(0)
	v.Press("#next", slices.Repeat([]time.Duration{300 * time.Millisecond}, 5)...)
	v.expectOpen(6)
	v.Press("#previous", slices.Repeat([]time.Duration{200 * time.Millisecond}, 2)...)
	v.expectOpen(3)
	v.Press("#hint", 300*time.Millisecond)
	v.Expect("#news", v.answers[3].Turns[0].Hints[1].Text)
}

func fetchAnswers(v player) {
	v.Skipped = 6
	page, err := Write(v.Book, nil, Options{Home: "/home", Source: "/answers/"})
	check(v.T, err)
	var asked atomic.Bool
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path != "/answers/"+v.Entries[0].ID:
			_, _ = w.Write(page)
		case !asked.Swap(true):
			http.Error(w, `{"error": "busy"}`, http.StatusServiceUnavailable)
		default:
			_ = json.NewEncoder(w).Encode(v.answers[0])
		}
	}))
	defer server.Close()
	v.Do(chromedp.Navigate(server.URL))
	v.Expect("#news", "(busy)")
	v.Expect("#home[href='/home']", "Atelier")
	v.Expect("#heading", "Problème 7")
	v.Expect("#list [aria-current]", "7")
	v.Press("#take-back")
	v.await("turn")
	v.solve(v.Entries[0])
}
