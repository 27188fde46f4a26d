package server

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/dev/browsertest"
	"github.com/fivefive-puzzles/fivefive/internal/job"
)

// person uses the workbench in Chromium.
type person struct {
	browsertest.Visitor
	base string
	// answering counts the requests that the server has in hand.
	answering *atomic.Int32
}

func arrive(t *testing.T) person {
	p := person{answering: new(atomic.Int32)}
	handler := Handler(job.Pool{Jobs: 1, Timeout: time.Minute})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.answering.Add(1)
		defer p.answering.Add(-1)
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	p.base, p.Visitor = server.URL, browsertest.Start(t, "status of 422")
	// Downloads are kept in the page, where the test can read them.
	p.Preload(`window.saved = [];
		HTMLAnchorElement.prototype.click = () => {};
		URL.createObjectURL = blob => void blob.text().then(text => saved.push(text))`)
	return p
}

func cell(name string) string  { return fmt.Sprintf("[data-cell=%q]", name) }
func named(name string) string { return fmt.Sprintf("[name=%q]:not([aria-disabled=true])", name) }
func status(name string) string {
	return fmt.Sprintf(".status[data-name=%q]", name)
}
func hand(colour string, slot int) string {
	return fmt.Sprintf("[data-hand=%s] [data-slot='%d']", colour, slot)
}

func (p person) visit(address string) { p.Read("location.hash = %q", address) }

// pick presses cells in turn.
func (p person) pick(cells string) {
	p.T.Helper()
	for name := range strings.FieldsSeq(cells) {
		p.Press(cell(name))
	}
}

// fill chooses in a list, or replaces the text of a field.
func (p person) fill(name, value string) {
	p.Read(`(e => { e.value = %q; for (const type of ["input", "change"]) e.dispatchEvent(new Event(type, {bubbles: true})) })(document.querySelector(%q))`, value, named(name))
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
	for deadline := time.Now().Add(20 * time.Second); p.answering.Load() > 0; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.T.Fatal("the server is still at work")
		}
	}
}

func (p person) placeOf(selector string) string {
	return p.Read("(box => [box.x, box.y + scrollY, box.width])(document.querySelector(%q).getBoundingClientRect())", selector)
}
