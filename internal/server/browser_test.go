package server

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fivefive-puzzles/fivefive/internal/dev/browsertest"
	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzles"
)

// flows are what a person does, each on a server and a folder of its own. Firefox runs the main ones.
var flows = []struct {
	name string
	main bool
	do   func(person)
}{
	{"set up and solve", true, person.setUpAndSolve},
	{"turn tiles by touch and keys", false, person.turnTiles},
	{"keep the editor's choices", false, person.keepChoices},
	{"follow the best play", true, person.followBestPlay},
	{"compare the readings", false, person.compareReadings},
	{"paste and polish", false, person.pasteAndPolish},
	{"complete a sketch", false, person.completeASketch},
	{"cancel", false, person.cancel},
	{"go astray", false, person.goAstray},
	{"play the computer", false, person.playTheComputer},
	{"play a friend and review", true, person.playAndReview},
	{"make a pack", true, person.makeAPack},
	{"write from two tabs", false, person.writeFromTwoTabs},
	{"take in the pack of 0.2", true, person.inherit},
	{"solve a shipped pack", true, person.solveAShippedPack},
	{"fit a phone in French", false, person.fitAPhone},
}

func TestInChromium(t *testing.T) {
	browser := browsertest.Start(t, "Failed to load resource")
	for _, flow := range flows {
		t.Run(flow.name, func(t *testing.T) {
			p := person{Visitor: browser.In(t)}.serve(keep(t, nil))
			p.Use(browsertest.Desktop)
			p.arrive("")
			flow.do(p)
		})
	}
}

func TestInFirefox(t *testing.T) {
	browser := browsertest.StartFirefox(t)
	for _, flow := range flows {
		if flow.main {
			t.Run(flow.name, func(t *testing.T) {
				p := person{Visitor: browser.In(t)}.serve(keep(t, nil))
				p.arrive("")
				flow.do(p)
			})
		}
	}
}

func (p person) setUpAndSolve() {
	p.Expect(".welcome", "line of five")
	p.Press(named("rules"))
	p.Until("document.querySelectorAll('dialog .picture').length", "7")
	p.Press(named("close"))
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
	p.expectCell("b2", "b2 leaves the game open, looking 3 ahead")
	p.Expect("[data-name=proof]", "proved by SAT formulas")
	p.Until("[...document.querySelectorAll('.mark:not(.faint)')].map(mark => mark.dataset.at)", "c6")
	p.Expect(".report", "One main line.")
	p.Expect(".report", "Dual after c6")
	p.Expect("[data-name=variations]", "from c3 to c6")
	p.Until("document.querySelectorAll('.table .band.edge').length >= 2", "true")
	p.Press(named("next"))
	p.Expect(status("step"), "After 1.\u00a0c6: Blue loses in 2")
	p.pick("g4")
	p.Expect(status("step"), "Green wins in 2")
	p.reload()
	p.expectCell("g4", "Blue")
	p.Press("[data-name=variations] .line")
	p.Press(named("last"))
	p.Expect(status("step"), "completes a line, and Green wins")

	p.visit("#solve?max=2&position=" + openThree)
	p.Expect(status("verdict"), "2 moves do not lose within 2: d4, h4")
	p.Expect(".report", "Green threatens to win in 2")
	p.Press(named("polish"))
	p.Expect(".version", "Blue to play and avoid losing in 2 moves")

	// With 18 tiles down, a cell stands for the best move to it, and a tile shows its own.
	p.visit("#solve?max=2&position=simple:b://4BG/3G1BG/2GBBG2B/2B2BBGG/4BGG")
	p.expectCell("e6", "f4-e6 wins in 2")
	p.Expect("[data-name=variations] .line", "Main line: f4-e6")
	p.pick("e3")
	p.expectCell("e6", "e3-e6 leaves the game open")
	p.pick("e3 e6")
	p.expectCell("e6", "Blue")
	p.expectCell("f4", "empty")

	p.visit("#solve?position=simple:b:BBB")
	p.Expect(status("setup"), "Blue has laid 3 and Green 0")
}

func (p person) turnTiles() {
	p.Use(browsertest.NarrowPhone)
	p.visit("#setup?position=advanced:b:")
	p.Press(hand("blue", 0))
	p.Press(named("turn"))
	p.pick("b2")
	p.expectInAddress("position", "advanced:g:/1Bv")
	p.Drag(hand("green", 1), cell("c2"))
	p.expectInAddress("position", "advanced:b:/1BvGd")
	p.pick("c2 c2")
	p.expectInAddress("position", "advanced:b:/1BvGu")
	p.Do(chromedp.KeyEvent(kb.Delete), chromedp.KeyEvent("g"), chromedp.KeyEvent("t"), chromedp.KeyEvent(kb.ArrowDown), chromedp.KeyEvent(kb.Enter))
	p.expectInAddress("position", "advanced:b:/1Bv/2Gv")
	p.Press("summary")
	p.fill("lone_tile", "next-turn")
	p.fill("face-h", "0")
	p.Expect(".faces", "That makes 8")
	p.fill("face-d", "2")
	p.Expect(status("setup"), "not among their owner’s nine")
	p.Until("document.querySelectorAll('.table .mark.bad').length", "2")

	// A bare position keeps the rules on show.
	p.Press(named("open"))
	p.fill("text", "advanced:g:BdGu")
	p.Press(named("read"))
	p.expectInAddress("position", "advanced:g:BdGu")
	p.expectInAddress("tiles", "d,d,hv,du,hd,hu,hvd,hdu,hvdu")
	p.expectInAddress("lone_tile", "next-turn")
}

func (p person) keepChoices() {
	p.visit("#setup?position=simple:b://4BG/3G1BG/2GBBG2B/2B2BBGG/4BGG")
	p.pick("f3")
	p.Press(named("remove"))
	p.Expect(status("setup"), "with Green to move")
	p.reload()
	p.Press(hand("green", 0))
	p.pick("f3")
	p.Expect(status("setup"), "with Blue to move")

	const faces = "d,d,hv,du,hd,hu,hvd,hdu,hvdu"
	p.visit("#setup?position=advanced:b:/1BhvduGvu/1GuBu&tiles=" + faces)
	p.Expect(status("setup"), "Ready")
	p.fill("variant", "simple")
	p.expectInAddress("position", "simple:b:/1BG/1GB")
	p.Drag(cell("b2"), cell("d4"))
	p.fill("variant", "advanced")
	p.expectInAddress("position", "advanced:b:/2Gvu/1GuBu/3Bhvdu")
	p.expectInAddress("tiles", faces)

	// A tile left of column a renames no cell.
	p.visit("#setup?position=simple:b:G")
	p.pick("_a1")
	p.expectCell("_a1", "Blue")
	p.expectCell("a1", "Green")
}

func (p person) followBestPlay() {
	p.visit("#solve?position=" + openThree)
	p.Expect(status("verdict"), "do not lose")
	p.pick("c5")
	p.Expect(status("step"), "Green wins in 2")
	p.Press(named("first"))
	p.Expect(status("step"), "follow the best play")
	p.Press(named("next"))
	p.Expect(status("step"), "After 1.\u00a0d4")

	p.visit("#solve?position=" + example)
	p.Expect(status("step"), "follow the best play")
	p.Expect(".moves", "c6")
	p.pick("c6")
	p.expectCell("g4", "loses in")
	p.pick("g4")
	p.Expect(status("step"), "Green wins in 2")
	for _, want := range []string{"Blue loses in 1", "Green wins in 1", "completes a line"} {
		p.Press(named("next"))
		p.Expect(status("step"), want)
	}
}

func (p person) compareReadings() {
	p.visit("#solve?position=simple:g:G1GB/1GBBGB/GGGBGB/1GBB/2B")
	p.Expect(".reading", "on its owner’s next turn: Green has no win within 3.")
	p.visit("#solve?max=2&lone_tile=next-turn&position=simple:g://6B1G/2GBGG1B/2GBGGB/3GBBG/7B/7B")
	p.Expect(".reading", "at once: Green has no win within 2. 96 moves do not lose within 2")
	p.visit("#solve?max=2&position=" + openThree)
	p.Expect(status("verdict"), "d4, h4")
	p.expectIdleServer()
	p.Until("document.querySelector('.reading').textContent", "")

	// A record that only the other reading allows waits for the person to choose it.
	p.visit("#play")
	p.Press(named("open"))
	p.fill("text", needsNextTurn)
	p.Press(named("read"))
	p.Expect(status("open"), "legal under the other reading")
	p.Read("(e => (e.value = 'next-turn', e.onchange()))(document.querySelector('dialog [name=lone_tile]'))")
	p.Expect(".caption", "Turns always alternate")
}

func (p person) completeASketch() {
	p.visit("#setup?position=simple:b://2BBB&max=2")
	p.Expect(status("setup"), "Blue has laid 3")
	p.Press(named("complete"))
	p.Expect(".version", "Blue to play and win in 2")
	p.Press(named("use"))
	p.Expect(status("verdict"), "Blue wins in 2. The key move is")
	p.expectCell("c3", "Blue")
}

func (p person) goAstray() {
	for _, screen := range []string{"solve", "game", "review"} {
		p.visit("#" + screen + "?max=1&at=2&moves=c6,a1&position=" + example)
		p.Expect("#notice", "move 2, a1, is illegal")
		p.expectCell("c6", "Green")
		p.visit("#")
		p.Until("document.querySelector('#notice').hidden", "true")
	}
	p.Open(p.base + "/packs/nope?lang=fr")
	p.Expect(".trouble", "pas de page à cette adresse")
	p.Press(".trouble a")
	p.Expect(".welcome", "5/5")
	p.Open(p.base + "/?lang=fr#play")
	p.Press(named("open"))
	p.fill("text", "d4 zz")
	p.Press(named("read"))
	p.Expect(status("open"), "ligne 1\u00a0: \"zz\" n’est pas un coup")
	p.visit("#polish?keep=zz&position=" + cooked)
	p.Expect(status("polish"), "n’est pas une case")
	p.Open(strings.Replace(p.base, "127.0.0.1", "localhost", 1) + "/?lang=fr#pack")
	p.Expect(".empty", "demande sa clé")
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
	p.fill("key", "f3")
	p.pick("c3")
	p.expectCell("c3", "kept")
	p.Expect(".version", "The key move is f3")
	p.Press(".version [name=save]")
	p.Until(`saved.at(-1)?.includes("solution: [f3,")`, "true")
	p.Press(named("use"))
	p.Expect(status("verdict"), "The key move is")
	p.expectCell("c3", "Blue")
}

func (p person) cancel() {
	p.visit("#solve?max=8&position=" + endless)
	p.Expect(status("verdict"), "Looking for a win in")
	p.expectCell("a1", "playable")
	p.pick("a1 b3")
	p.Expect(status("step"), "Valuing")
	p.Press(status("verdict") + " " + named("cancel"))
	p.Expect(status("verdict"), "Stopped")
	p.Expect(status("step"), "Green to move. Pick one of your tiles")
	p.expectIdleServer()
	p.Press(named("again"))
	p.Expect(status("verdict"), "Looking for a win in")

	// The old position's work ends with it, and so does that of a page that is left.
	p.visit("#solve?position=" + cooked)
	p.Expect(status("verdict"), "Blue wins in 2")
	p.expectIdleServer()
	p.Expect(status("verdict"), "Blue wins in 2")
	p.visit("#solve?max=8&position=" + endless)
	p.Expect(named("cancel"), "Stop")
	p.Do(chromedp.Navigate(p.base + "/?lang=en&again"))
	p.expectIdleServer()
}

func (p person) playTheComputer() {
	p.Use(browsertest.NarrowPhone)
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
	p.Press(named("review"))
	p.Expect(status("verdict"), "Looking 3 ahead, no move is at fault")
	p.Press(named("play-on"))
	p.Expect(status("game"), "Your turn. Blue played h8.")
	p.Press(named("hint"))
	p.Expect(status("game"), "The computer would play")
	p.Press(named("resign"))
	p.Expect(status("game"), "Green resigns. The computer wins.")
	p.Press(named("save"))
	p.Until("saved.at(-1)?.includes('resign')", "true")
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
	p.Expect(status("verdict"), "Looking 4 moves ahead, Green lost the game with 3")
	p.Press(named("show"))
	p.Expect(status("step"), "A blunder: it loses in 2. Better, as marked: g8, k8")
	p.Press(named("previous"))
	p.Expect(status("step"), "Blue plays 3.\u00a0j8")

	p.Press(named("new"))
	p.Press(named("open"))
	p.fill("text", lostGame)
	p.Press(named("read"))
	p.Expect(status("verdict"), "f6, which loses in 2")

	// Cells keep their names above row 1.
	p.visit("#review?position=simple:b:&max=1&moves=a1,a_1,b_2,b1")
	p.Press(named("solve"))
	p.expectCell("b_2", "Blue")
	p.expectCell("b1", "b1 leaves the game open")

	// The table follows a game that reaches its edge.
	p.visit("#game?position=simple:b:&moves=h8,i8,j8,k8,l8")
	p.expectCell("m8", "playable")
	p.pick("m8")
	p.expectCell("n8", "playable")
}

func (p person) makeAPack() {
	p.visit("#setup?position=" + example)
	p.Press(named("add"))
	p.Expect(status("setup"), "Your pack has 1 puzzle.")
	p.Press(named("add"))
	p.Expect(status("setup"), "has this puzzle already")
	p.Press(named("to-pack"))
	p.Expect(".folder", p.pack.folder)
	p.Expect(".contents h2", "Your pack (1)")
	p.fill("depth", "8")
	p.Press(named("generate"))
	p.Press(named("cancel"))
	p.Expect(status("generate"), "before any puzzle was found")
	p.expectIdleServer()
	for name, value := range map[string]string{"phase": "placing", "depth": "2", "count": "2", "seed": "1"} {
		p.fill(name, value)
	}
	p.Press(named("generate"))
	p.Expect(status("generate"), "2 puzzles were added")
	p.Expect(".contents h2", "(3)")

	ids := strings.Split(p.Read(cardIDs), ",")
	p.Press(".puzzle:nth-child(2) [name=drop]")
	p.expectCards(ids[0], ids[2])
	p.Press(".puzzle:nth-child(2) [name=earlier]")
	p.expectCards(ids[2], ids[0])
	p.Press(".puzzle:nth-child(2) [name=try]")
	p.Until("document.querySelector('iframe').contentDocument.querySelector('[data-cell=c6]')?.ariaLabel", "c6, empty, playable")
	p.Until("document.querySelector('iframe').contentDocument.title.startsWith('Puzzle 2')", "true")
	p.Press(named("close"))
	p.Press(named("download"))
	p.fill("title", "Été <1>")
	p.Press(named("zip"))
	p.Expect(status("download"), "Été-1.zip")
	p.Until(fmt.Sprintf("saved.at(-1)?.includes(%q)", ids[2]+".yaml"), "true")
	p.Press(named("close"))
	p.Press(named("drop-all"))
	p.expectCards()

	// A restart on another port loses nothing, not even the way back.
	p = p.serve(p.pack)
	p.arrive("#pack")
	p.Press(named("undo"))
	p.expectCards(ids[2], ids[0])
	p.Expect(".contents h2", "Été <1>")
}

func (p person) writeFromTwoTabs() {
	p = p.serve(keep(p.T, nil))
	p.arrive("#pack")
	file := filepath.Join(p.T.TempDir(), "book.zip")
	if err := os.WriteFile(file, zipped(book, ""), 0o600); err != nil {
		p.T.Fatal(err)
	}
	p.Do(chromedp.SetUploadFiles(chromedp.CSS("[name=files]"), []string{file}))
	p.Expect(".contents h2", "Book (4)")
	p.Expect(".chapter", "One")
	ids := strings.Split(p.Read(cardIDs), ",")
	for name, value := range map[string]string{"phase": "placing", "depth": "2", "count": "200"} {
		p.fill(name, value)
	}
	p.Press(named("generate"))

	other := p
	other.Visitor = p.NewTab()
	other.Open(p.base + "/#pack")
	for _, id := range ids[:3] {
		other.Press(fmt.Sprintf("[data-id=%q] [name=drop]", id), 250*time.Millisecond)
		other.Until(fmt.Sprintf("%s.includes(%q)", cardIDs, id), "false")
	}
	other.Until(cardIDs+".length >= 3", "true")
	p.Read("document.querySelector('[name=cancel]').click()")
	p.expectIdleServer()
	var held []string
	for _, file := range p.pack.listed() {
		held = append(held, strings.Split(file, ":")[0])
	}
	p.expectCards(held...)
	if other.expectCards(held...); held[0] != ids[3] {
		p.T.Errorf("the folder holds %v, after the first three of %v were dropped", held, ids)
	}
}

func (p person) inherit() {
	kept, err := os.ReadFile("testdata/browser-0.2.json")
	var stored map[string]string
	var old []struct {
		ID      string
		Dropped bool
	}
	if err != nil || json.Unmarshal(kept, &stored) != nil || json.Unmarshal([]byte(stored["fivefive-workbench:pack"]), &old) != nil {
		p.T.Fatal("the sample cannot be read: ", err)
	}
	var all, undropped []string
	for _, one := range old {
		if all = append(all, one.ID); !one.Dropped {
			undropped = append(undropped, one.ID)
		}
	}
	p.Read("Object.assign(localStorage, %s)", kept)
	p.visit("#pack")
	p.reload()
	p.Expect("#notice", "is now in "+p.pack.folder+".")
	p.expectCards(undropped...)
	p.Press(named("undo"))
	p.expectCards(all...)
	if list := p.pack.read("pack.yaml"); !strings.Contains(list, "Été <1>") || !strings.Contains(list, "Le club") {
		p.T.Errorf("the pack has lost its words:\n%s", list)
	}
	for _, part := range []string{"Défi: un", "avoid losing in 2", "Other faces"} {
		p.Expect(".cards", part)
	}

	// It is taken in once.
	p.Press(named("drop-all"))
	p.expectCards()
	p.reload()
	p.Expect(".empty", "Puzzles will arrive here")
	p.expectIdleServer()
	p.expectCards()
}

func (p person) solveAShippedPack() {
	const name = "course"
	p.Press("#sections [href='#puzzles']")
	p.Until("[...document.querySelectorAll('[data-pack]')].map(card => card.dataset.pack)", strings.Join(puzzles.Names(), ","))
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
	p.Expect("[data-pack]", "1 of 40 solved")
}

func (p person) fitAPhone() {
	p = p.serve(keep(p.T, book))
	p.Use(browsertest.NarrowPhone)
	p.Prefer("dark", false)
	p.Open(p.base + "/?lang=fr&key=" + testKey)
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
	p.visit("#setup?position=advanced:b:Bh1Gd")
	p.Until("document.querySelector('[name=solve]').getBoundingClientRect().bottom < innerHeight", "true")
	p.Read("document.documentElement.style.fontSize = '200%%'")
	p.Photograph("phone-large-text")
	p.Until("[...document.querySelectorAll('header a, header button')].filter(e => e.getBoundingClientRect().right > 320).length", "0")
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
