package server

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/dev/browsertest"
	"github.com/fivefive-puzzles/fivefive/internal/job"
)

// person uses the workbench in a browser.
type person struct {
	browsertest.Visitor
	base string
	// pack is the folder that the server keeps.
	pack keeper
	// answering counts the requests that the server has in hand.
	answering *atomic.Int32
}

// serve starts a workbench on a new port, for a folder that holds some files.
func (p person) serve(pack keeper) person {
	p.pack, p.answering = pack, new(atomic.Int32)
	handler := Handler(job.Pool{Jobs: 1, Timeout: time.Minute}, pack.folder, testKey)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.answering.Add(1)
		defer p.answering.Add(-1)
		handler.ServeHTTP(w, r)
	}))
	p.T.Cleanup(func() { server.CloseClientConnections(); server.Close() })
	p.base = server.URL
	return p
}

// arrive opens the address that serve prints. Downloads are kept in the page, where the test can read them.
func (p person) arrive(screen string) {
	p.Open(p.base + "/?lang=en&key=" + testKey + screen)
	p.Until("location.search", "")
	p.catchDownloads()
}

func (p person) catchDownloads() {
	p.Read(`(window.saved = [], HTMLAnchorElement.prototype.click = () => {}, URL.createObjectURL = blob => void blob.text().then(text => saved.push(text)))`)
}

// reload works in any browser.
func (p person) reload() {
	address := p.Read("location.href")
	p.Open("about:blank")
	p.Open(address)
	p.catchDownloads()
}

// expectCards waits for the pack's cards to have some ids, which the folder must then hold too.
func (p person) expectCards(ids ...string) {
	p.T.Helper()
	p.Until(cardIDs, strings.Join(ids, ","))
	if held := p.pack.listed(); len(held) != len(ids) {
		p.T.Fatalf("the screen shows %v, and the folder holds %v", ids, held)
	}
}

const cardIDs = "[...document.querySelectorAll('.puzzle')].map(card => card.dataset.id)"

func cell(name string) string  { return fmt.Sprintf("[data-cell=%q]", name) }
func named(name string) string { return fmt.Sprintf("[name=%q]:not([aria-disabled=true])", name) }
func status(name string) string {
	return fmt.Sprintf(".status[data-name=%q]", name)
}
func hand(colour string, slot int) string {
	return fmt.Sprintf("[data-hand=%s] [data-slot='%d']", colour, slot)
}

// visit shows the screen at once, so that nothing is read of the one before.
func (p person) visit(address string) {
	p.Read(`(history.pushState(null, "", %q), dispatchEvent(new Event("hashchange")))`, address)
}

// pick presses cells in turn.
func (p person) pick(cells string) {
	p.T.Helper()
	for name := range strings.FieldsSeq(cells) {
		p.Press(cell(name))
	}
}

// fill chooses in a list, or replaces the text of a field.
func (p person) fill(name, value string) {
	p.T.Helper()
	p.Until(fmt.Sprintf(`(e => e && (e.value = %[1]q, e.value == %[1]q) && ["input", "change"].every(type => e.dispatchEvent(new Event(type, {bubbles: true}))))(document.querySelector(%q))`, value, named(name)), "true")
}

func (p person) expectInAddress(key, want string) {
	p.T.Helper()
	p.Until(fmt.Sprintf("new URLSearchParams(location.hash.split('?')[1]).get(%q)", key), want)
}

// expectCell waits for what a screen reader would say of a cell.
func (p person) expectCell(name, part string) {
	p.T.Helper()
	p.Until(fmt.Sprintf("(said => said?.includes(%q) || said)(document.querySelector(%q)?.ariaLabel)", part, cell(name)), "true")
}

func (p person) expectIdleServer() {
	p.T.Helper()
	for deadline := time.Now().Add(time.Minute); p.answering.Load() > 0; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.T.Fatal("the server is still at work")
		}
	}
}

func (p person) placeOf(selector string) string {
	return p.Read("(box => [box.x, box.y + scrollY, box.width])(document.querySelector(%q).getBoundingClientRect())", selector)
}
