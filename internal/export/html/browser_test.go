package html

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testexec"
	"github.com/fivefive-puzzles/fivefive/internal/export"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// visitor uses a page in headless Chromium, with real clicks, taps and keys.
type visitor struct {
	t     *testing.T
	ctx   context.Context
	touch bool
}

// visit writes a book's page to a file and opens it. Anything that the page logs,
// such as an exception or a refused request, fails the test.
func visit(t *testing.T, book export.Book) visitor {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testexec.Program(t, "chromium", "chromium-browser")), chromedp.WindowSize(1200, 900), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(time.Minute))
	path := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, pageOf(t, book), 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, stopClock := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stopAllocator := chromedp.NewExecAllocator(ctx, options...)
	ctx, stopBrowser := chromedp.NewContext(ctx)
	v := visitor{t: t, ctx: ctx}
	listened := make(chan struct{})
	t.Cleanup(func() { stopBrowser(); stopAllocator(); stopClock(); <-listened })
	messages := chromedp.Console(ctx)
	go func() {
		defer close(listened)
		for message, err := range messages {
			if err != nil {
				return
			}
			t.Errorf("the page logged: %s", message.Text)
		}
	}()
	v.do(chromedp.Navigate((&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()))
	v.await("turn")
	return v
}

// in returns the visitor for a subtest.
func (v visitor) in(t *testing.T) visitor {
	v.t = t
	return v
}

func (v visitor) do(steps ...chromedp.Action[chromedp.Void]) {
	v.t.Helper()
	if err := chromedp.Do(v.ctx, steps...); err != nil {
		v.t.Fatal(err)
	}
}

// read returns the value of an expression, as a string.
func (v visitor) read(format string, args ...any) string {
	v.t.Helper()
	value, err := chromedp.Run(v.ctx, chromedp.Evaluate[string]("String("+fmt.Sprintf(format, args...)+")"))
	if err != nil {
		v.t.Fatal(err)
	}
	return value
}

func (v visitor) text(selector string) string {
	v.t.Helper()
	return v.read("document.querySelector(%q)?.textContent", selector)
}

func (v visitor) expect(selector, part string) {
	v.t.Helper()
	if got := v.text(selector); !strings.Contains(got, part) {
		v.t.Fatalf("%s says %q, want %q in it", selector, got, part)
	}
}

// until waits for an expression to have a value.
func (v visitor) until(expression, want string) {
	v.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); v.read("%s", expression) != want; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			v.t.Fatalf("%s is %q, want %q; the page says %q", expression, v.read("%s", expression), want, v.text("#status"))
		}
	}
}

func (v visitor) await(phase string) {
	v.t.Helper()
	v.until("document.querySelector('main')?.dataset.phase", phase)
}

func (v visitor) press(selector string) {
	v.t.Helper()
	if v.touch {
		v.do(chromedp.Tap(chromedp.CSS(selector)))
	} else {
		v.do(chromedp.Click(chromedp.CSS(selector)))
	}
}

func cellSelector(c puzzle.Cell) string { return fmt.Sprintf("[data-cell=%q]", c) }

// open goes to a puzzle by its link in the list.
func (v visitor) open(entry export.Entry) {
	v.t.Helper()
	v.press(fmt.Sprintf("#list a[href='#%s']", entry.ID))
	v.until("document.querySelector('#list [aria-current]').hash", "#"+entry.ID)
}

// move makes a move as a person would, and waits for the verdict.
func (v visitor) move(p puzzle.Position, move puzzle.Move) {
	v.t.Helper()
	switch {
	case move.Lifts():
		v.press(cellSelector(move.From))
		v.press(cellSelector(move.To))
	case !p.Placing():
		v.press(cellSelector(move.From))
		v.press("#turn")
	default:
		v.takeFromHand(p, move.Strokes)
		v.press(cellSelector(move.To))
	}
	v.until(fmt.Sprintf("document.querySelector('#moves span:last-of-type')?.textContent.split(' ')[1] == %q"+
		" && document.querySelector('main').dataset.phase != 'busy'", move), "true")
}

func (v visitor) takeFromHand(p puzzle.Position, strokes puzzle.Strokes) {
	v.t.Helper()
	for i, face := range p.Hand(p.ToMove()) {
		if strokes == 0 || (face != strokes && face.Turned() != strokes) {
			continue
		}
		button := fmt.Sprintf("[data-face='%d']", i)
		if v.read("document.querySelector(%q).ariaPressed", button) != "true" {
			v.press(button)
		}
		if face != strokes {
			v.press(button)
		}
		return
	}
}

// solve plays the player's moves of a line, and checks the table after each reply.
func (v visitor) solve(p puzzle.Position, line []puzzle.Move) {
	v.t.Helper()
	player := p.ToMove()
	for _, move := range line {
		if p.ToMove() == player {
			v.expectTable(p)
			v.move(p, move)
		}
		p = after(v.t, p, move)
	}
	v.await("won")
	v.expectTable(p)
}

// expectTable compares the tiles that are drawn with a position's.
func (v visitor) expectTable(p puzzle.Position) {
	v.t.Helper()
	var want []string
	for _, tile := range p.Tiles() {
		want = append(want, fmt.Sprintf("%d %d #body-%d", tile.Cell.Col, tile.Cell.Row, tile.Colour),
			fmt.Sprintf("%d %d #strokes-%d", tile.Cell.Col, tile.Cell.Row, tile.Strokes))
	}
	got := v.read(`[...document.querySelectorAll("#picture > use:is([href^='#body'], [href^='#strokes'])")]
		.map(use => ["x", "y", "href"].map(name => use.getAttribute(name)).join(" "))`)
	if !sameSet(strings.Split(got, ","), want) {
		v.t.Fatalf("the page draws %s, want %v", got, want)
	}
}

func (v visitor) count(selector string) string {
	v.t.Helper()
	return v.read("document.querySelectorAll(%q).length", selector)
}

// photograph saves a screenshot in the folder that SCREENSHOTS names, if it is set.
func (v visitor) photograph(name string) {
	v.t.Helper()
	folder := os.Getenv("SCREENSHOTS")
	if folder == "" {
		return
	}
	picture, err := chromedp.Run(v.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o600)
	}
	if err != nil {
		v.t.Fatal(err)
	}
}
