package server

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzles"
)

func TestInChromium(t *testing.T) {
	p := arrive(t)
	for _, job := range []struct {
		name string
		do   func(person)
	}{
		{"set up and solve", person.setUpAndSolve},
		{"turn tiles by touch and keys", person.turnTiles},
		{"paste and polish", person.pasteAndPolish},
		{"cancel", person.cancel},
		{"play the computer", person.playTheComputer},
		{"play a friend and review", person.playAndReview},
		{"make a pack", person.makeAPack},
		{"solve a shipped pack", person.solveAShippedPack},
		{"fit a phone in French", person.fitAPhone},
	} {
		t.Run(job.name, func(t *testing.T) {
			p.Visitor = p.In(t)
			p.Desktop()
			p.Do(chromedp.Navigate(p.base + "/?lang=en"))
			job.do(p)
		})
	}
}

func (p person) setUpAndSolve() {
	p.Expect(".welcome", "line of five")
	p.Press(".jobs [href='#setup']")
	p.Expect(status("setup"), "The table is empty")
	places := p.placeOf(cell("e4")) + p.placeOf("[name=solve]")
	p.pick("e3 d4 f4 e5")
	p.Expect(status("setup"), "Blue has laid 4 and Green 0")
	p.Press(hand("green", 0))
	p.pick("c3 c4 e4 h8")
	p.Expect(status("setup"), "one group")
	p.Drag(cell("h8"), cell("d5"))
	p.fill("to_move", "green")
	p.expectInAddress("position", example)
	p.Drag(cell("c3"), "header")
	p.expectCell("c3", "empty")
	p.Read("history.back()")
	p.expectCell("c3", "Green")
	p.Expect(status("setup"), "Ready to solve, with Green to move")
	if now := p.placeOf(cell("e4")) + p.placeOf("[name=solve]"); now != places {
		p.T.Errorf("things moved during the edits, from %s to %s", places, now)
	}

	p.Press(named("solve"))
	p.Expect(status("verdict"), "Green wins in 3. The key move is c6.")
	p.expectCell("c6", "c6 wins in 3")
	p.expectCell("b2", "b2 leaves the game open")
	p.Until("[...document.querySelectorAll('.mark:not(.faint)')].map(mark => mark.dataset.at)", "c6")
	p.Expect(".report", "One main line.")
	p.Expect(".report", "Dual after c6")
	p.Press(named("next"))
	p.Expect(status("step"), "After 1.\u00a0c6: Blue loses in 2")
	p.pick("g4")
	p.Expect(status("step"), "Green wins in 2")
	p.Do(chromedp.Reload())
	p.expectCell("g4", "Blue")
	p.Press("[data-name=variations] .line")
	p.Press(named("last"))
	p.Expect(status("step"), "completes a line, and Green wins")

	p.visit("#solve?max=2&position=" + openThree)
	p.Expect(status("verdict"), "2 moves do not lose: d4, h4")
	p.Expect(".report", "Green threatens to win in 2")
	p.Press(named("polish"))
	p.Expect(".version", "Blue to play and not lose in 2 moves")

	// With 18 tiles down, a cell stands for the best move to it, and a tile shows its own.
	p.visit("#solve?max=2&position=simple:b://4BG/3G1BG/2GBBG2B/2B2BBGG/4BGG")
	p.expectCell("e6", "f4-e6 wins in 2")
	p.pick("e3")
	p.expectCell("e6", "e3-e6 leaves the game open")
	p.pick("e3 e6")
	p.expectCell("e6", "Blue")
	p.expectCell("f4", "empty")

	p.visit("#solve?position=simple:b:BBB")
	p.Expect(status("setup"), "Blue has laid 3 and Green 0")
}

func (p person) turnTiles() {
	p.Phone()
	p.visit("#setup?position=advanced:b:")
	p.Press(hand("blue", 0))
	p.Press(named("turn"))
	p.pick("b2")
	p.expectInAddress("position", "advanced:g:/1Bv")
	p.Drag(hand("green", 1), cell("c2"))
	p.expectInAddress("position", "advanced:g:/1BvGd")
	p.pick("c2 c2")
	p.expectInAddress("position", "advanced:g:/1BvGu")
	p.Do(chromedp.KeyEvent(kb.Delete), chromedp.KeyEvent("g"), chromedp.KeyEvent("t"), chromedp.KeyEvent(kb.ArrowDown), chromedp.KeyEvent(kb.Enter))
	p.expectInAddress("position", "advanced:g:/1Bv/2Gv")
	p.Press("summary")
	p.fill("lone_tile", "next-turn")
	p.fill("face-h", "0")
	p.Expect(".faces", "That makes 8")
	p.fill("face-d", "2")
	p.Expect(status("setup"), "not among their owner’s nine")

	// A bare position keeps the rules on show.
	p.Press(named("open"))
	p.fill("text", "advanced:g:BdGu")
	p.Press(named("read"))
	p.expectInAddress("position", "advanced:g:BdGu")
	p.expectInAddress("tiles", "d,d,hv,du,hd,hu,hvd,hdu,hvdu")
	p.expectInAddress("lone_tile", "next-turn")
}

func (p person) pasteAndPolish() {
	const title = "<img src=x> & co"
	p.visit("#setup")
	p.Press(named("open"))
	p.fill("text", "simple:b:BBB")
	p.Press(named("read"))
	p.Expect(status("open"), "line 1")
	file := filepath.Join(p.T.TempDir(), "two.yaml")
	if err := os.WriteFile(file, fmt.Appendf(nil, "position: %s\n---\ntitle: %q\nposition: %s", example, title, cooked), 0o600); err != nil {
		p.T.Fatal(err)
	}
	p.Do(chromedp.SetUploadFiles(chromedp.CSS("[name=file]"), []string{file}))
	p.Expect(named("choice-2"), title)
	p.Press(named("choice-2"))
	p.Press(named("solve"))
	p.Expect(".report", "Cook f3")
	p.Expect(".caption", title)
	p.Press(named("add"))
	p.Expect(status("step"), "several first moves win")
	p.Press(named("to-polish"))
	p.Expect(status("polish"), "versions")
	p.pick("c3")
	p.expectCell("c3", "kept")
	p.Press(named("use"))
	p.Expect(status("verdict"), "The key move is")
	p.expectCell("c3", "Blue")
}

func (p person) cancel() {
	p.visit("#solve?max=8&position=" + endless)
	p.Expect(status("verdict"), "Looking for a win in")
	p.Press(named("cancel"))
	p.Expect(status("verdict"), "Cancelled")
	p.expectIdleServer()
	p.Press(named("again"))
	p.Expect(status("verdict"), "Looking for a win in")

	// The old position's work ends with it, and so does that of a page that is left.
	p.visit("#solve?position=" + cooked)
	p.Expect(status("verdict"), "Blue wins in 2")
	p.expectIdleServer()
	p.Expect(status("verdict"), "Blue wins in 2")
	p.visit("#solve?max=8&position=" + endless)
	p.Expect(named("cancel"), "Cancel")
	p.Do(chromedp.Navigate(p.base + "/?lang=en&again"))
	p.expectIdleServer()
}

func (p person) playTheComputer() {
	p.Phone()
	p.visit("#play")
	p.fill("level", "1")
	p.fill("you", "green")
	p.Press(named("start"))
	p.Expect(status("game"), "Your turn. Blue played h8.")
	p.pick("d4")
	p.Expect(status("game"), "cannot go there")
	p.pick("g8")
	p.Until("document.querySelectorAll('[data-cell][aria-label*=Blue]').length", "2")
	p.Press(named("undo"))
	p.expectCell("g8", "empty")
	p.Press(named("hint"))
	p.Expect(status("game"), "The computer would play")
	p.Press(named("resign"))
	p.Expect(status("game"), "Green resigns. The computer wins.")
}

func (p person) playAndReview() {
	p.visit("#play")
	p.fill("level", "friend")
	p.Press(named("start"))
	p.expectCell("h8", "playable")
	for i, move := range strings.Fields("h8 h9 i8 i9 j8 j10 k8 l8 g8") {
		p.pick(move)
		p.expectCell(move, []string{"Blue", "Green"}[i%2])
	}
	p.Expect(status("game"), "Blue wins!")
	p.Press(named("save"))
	p.Until("saved.pop()", "1. h8 h9 2. i8 i9 3. j8 j10 4. k8 l8 5. g8\n")
	p.Press(named("review"))
	p.Expect(status("verdict"), "Green lost the game with 3…\u00a0j10.")
	p.Press(named("show"))
	p.Expect(status("step"), "A blunder: it loses in 2. Better, as marked: g8, k8")
	p.Do(chromedp.KeyEvent(kb.ArrowLeft))
	p.Expect(status("step"), "Blue plays 3.\u00a0j8")

	p.Press(named("new"))
	p.Press(named("open"))
	p.fill("text", lostGame)
	p.Press(named("read"))
	p.Expect(status("verdict"), "Green lost the game with 3…\u00a0f6.")

	// The table follows a game that reaches its edge.
	p.visit("#game?position=simple:b:&moves=h8,i8,j8,k8,l8")
	p.expectCell("m8", "playable")
	p.pick("m8")
	p.expectCell("n8", "playable")
}

func (p person) makeAPack() {
	const order = "[...document.querySelectorAll('.puzzle:not(.dropped)')].map(card => card.dataset.id)"
	p.visit("#setup?position=" + example)
	p.Press(named("add"))
	p.Press(named("to-pack"))
	p.fill("phase", "placing")
	p.fill("depth", "2")
	p.fill("count", "190")
	p.Press(named("generate"))
	p.Until("document.querySelectorAll('.puzzle').length >= 3", "true")
	p.Press(named("cancel"))
	p.Expect(status("generate"), "were added")
	p.expectIdleServer()

	ids := strings.Split(p.Read(order), ",")
	p.PressTwice(".puzzle:nth-child(2) [name=drop]")
	p.Press(".puzzle:nth-child(3) [name=earlier]")
	p.Press(named("download"))
	p.fill("title", "Été <1>")
	p.Do(chromedp.Reload())
	p.Until(order+".slice(0, 2)", ids[2]+","+ids[0])
	p.Until(order+".length", fmt.Sprint(len(ids)-1))

	p.Press(".puzzle:nth-child(2) [name=try]")
	p.Until("document.querySelector('iframe').contentDocument.querySelector('[data-cell=c6]')?.ariaLabel", "c6, empty, playable")
	p.Press(named("close"))
	p.Press(named("download"))
	p.Press(named("zip"))
	p.Expect(status("download"), "Été-1.zip")
	p.Until(fmt.Sprintf("saved.at(-1)?.includes(%q)", ids[2]+".yaml"), "true")
}

func (p person) solveAShippedPack() {
	const name = "course"
	p.Press("#sections [href='#puzzles']")
	p.Until("[...document.querySelectorAll('[data-pack]')].map(card => card.dataset.pack)", strings.Join(puzzles.InOrder(), ","))
	p.Expect(".shipped h2 + .packs", "First steps")
	p.Press("[data-pack]")
	p.Until("location.pathname", "/packs/"+name)
	for first := range pack.Shipped(p.T.Context(), name) {
		key := first.Puzzle.Framed().Solution[0]
		p.expectCell(key.From.String(), "playable")
		p.pick(key.From.String())
		if key.Lifts() {
			p.pick(key.To.String())
		}
		p.Expect("#moves", key.String())
		break
	}
	p.Press("a[href='/#puzzles']")
	p.Expect(".shipped h1", "Solve puzzles")
}

func (p person) fitAPhone() {
	p.Phone()
	p.Prefer("dark", false)
	p.Do(chromedp.Navigate(p.base + "/?lang=fr"))
	p.Expect(".welcome", "jeu de tuiles")
	for i, address := range []string{
		"#", "#setup?position=advanced:b:Bh1Gd", "#solve?max=2&position=" + openThree, "#polish?position=" + cooked, "#play",
		"#game?position=advanced:b:&moves=h8=hv", "#review?position=simple:b:&max=2&moves=d4,d5,e4,e5,f4,f6", "#pack", "#puzzles",
	} {
		p.visit(address)
		p.Until("document.querySelector('main').dataset.screen + document.querySelectorAll('[aria-busy=true]').length", strings.Split(address[1:], "?")[0]+"0")
		p.Photograph(fmt.Sprint("phone-", i))
		if got := p.Read("[...document.querySelectorAll('html, .status p')].filter(e => e.scrollWidth > 320 || e.role && e.scrollHeight > e.clientHeight + 1).map(e => e.role ? e.textContent : 'the page')"); got != "" {
			p.T.Errorf("%s: this does not fit: %s", address, got)
		}
	}
}

func TestEveryMessageThatTheScriptsNameExists(t *testing.T) {
	scripts, _ := fs.Glob(web, "web/*/*.js")
	count := 0
	for _, name := range append(scripts, "web/main.js", "web/home.js") {
		source, _ := web.ReadFile(name)
		for _, match := range regexp.MustCompile(`\bword\("([\w.-]*\w)"`).FindAllSubmatch(source, -1) {
			if count++; !locale.English().Has("workbench." + string(match[1])) {
				t.Errorf("%s names the message %s, which is missing", name, match[1])
			}
		}
	}
	if count < 100 {
		t.Errorf("only %d messages were found", count)
	}
}
