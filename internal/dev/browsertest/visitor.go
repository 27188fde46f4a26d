package browsertest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testexec"
)

// Visitor has one tab of a browser. Any step that fails ends the test.
type Visitor struct {
	T *testing.T
	*tab
}

type tab struct {
	// A tab is Chromium's, with its context, or else Firefox's.
	ctx     context.Context
	firefox *marionette

	touch bool
	// clock stamps the presses, so that the time between two does not depend on the machine's load.
	clock time.Time
}

// Start opens Chromium with a blank desktop window, until the test ends. Anything that
// a page logs, such as an exception or a refused request, fails the test, unless it
// holds one of the expected texts.
func Start(t *testing.T, expected ...string) Visitor {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testexec.Program(t, "chromium", "chromium-browser")), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(time.Minute))
	ctx, stopClock := context.WithTimeout(context.WithoutCancel(t.Context()), 9*time.Minute)
	ctx, stopAllocator := chromedp.NewExecAllocator(ctx, options...)
	ctx, stopBrowser := chromedp.NewContext(ctx)
	listened := make(chan struct{})
	t.Cleanup(func() { stopBrowser(); stopAllocator(); stopClock(); <-listened })
	messages := chromedp.Console(ctx)
	go func() {
		defer close(listened)
		for message, err := range messages {
			if err != nil {
				return
			}
			if !slices.ContainsFunc(expected, func(part string) bool { return strings.Contains(message.Text, part) }) {
				t.Errorf("the page logged: %s", message.Text)
			}
		}
	}()
	v := Visitor{t, &tab{ctx: ctx}}
	v.Desktop()
	return v
}

// In returns the visitor for a subtest.
func (v Visitor) In(t *testing.T) Visitor { return Visitor{t, v.tab} }

// NewTab opens another tab of the same Chromium, until the test ends.
func (v Visitor) NewTab() Visitor {
	ctx, closeTab := chromedp.NewContext(v.ctx)
	v.T.Cleanup(closeTab)
	other := Visitor{v.T, &tab{ctx: ctx}}
	other.Desktop()
	return other
}

// Open loads an address.
func (v Visitor) Open(address string) {
	v.T.Helper()
	if v.firefox != nil {
		v.check(v.firefox.call("Navigate", object{"url": address}))
		return
	}
	v.Do(chromedp.Navigate(address))
}

func (v Visitor) check(_ any, err error) {
	v.T.Helper()
	if err != nil {
		v.T.Fatal(err)
	}
}

// Do runs steps of chromedp's own, such as Navigate, Reload and KeyEvent.
func (v Visitor) Do(steps ...chromedp.Action[chromedp.Void]) {
	v.T.Helper()
	v.check(nil, chromedp.Do(v.ctx, steps...))
}

// Desktop gives the visitor a wide window and a mouse.
func (v Visitor) Desktop() {
	v.T.Helper()
	v.touch = false
	v.Do(chromedp.EmulateViewport(1200, 800))
}

// Phone gives the visitor the narrowest phone, and a finger.
func (v Visitor) Phone() { v.Window(320, 700) }

// Window gives the visitor a phone of some size, and a finger.
func (v Visitor) Window(width, height int64) {
	v.T.Helper()
	v.touch = true
	v.Do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(1.5)))
}

// Prefer sets the system's colours: "light" or "dark", and whether they are forced.
func (v Visitor) Prefer(scheme string, forced bool) {
	v.T.Helper()
	v.check(chromedp.Call(v.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme},
		{Name: "forced-colors", Value: map[bool]string{true: "active", false: "none"}[forced]},
	}}))
}

// Preload runs a script at the start of every page from now on.
func (v Visitor) Preload(script string) {
	v.T.Helper()
	v.check(chromedp.Call(v.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
}

// Read returns the value of an expression, as a string.
func (v Visitor) Read(format string, args ...any) string {
	v.T.Helper()
	script := "String(" + fmt.Sprintf(format, args...) + ")"
	if v.firefox != nil {
		value, err := v.firefox.call("ExecuteScript", object{"script": "return " + script})
		v.check(nil, err)
		return fmt.Sprint(value)
	}
	value, err := chromedp.Run(v.ctx, chromedp.Evaluate[string](script))
	v.check(nil, err)
	return value
}

// Count returns how many elements match a selector, as a string.
func (v Visitor) Count(selector string) string {
	v.T.Helper()
	return v.Read("document.querySelectorAll(%q).length", selector)
}

// Text returns the text of an element, or "" if there is none or it is not on show.
func (v Visitor) Text(selector string) string {
	v.T.Helper()
	return v.Read("(e => e?.checkVisibility() ? e.textContent : '')(document.querySelector(%q))", selector)
}

// Expect waits for an element to be on show with a text in it.
func (v Visitor) Expect(selector, part string) {
	v.T.Helper()
	if !eventually(func() bool { return strings.Contains(v.Text(selector), part) }) {
		v.T.Fatalf("%s says %q, want %q in it", selector, v.Text(selector), part)
	}
}

// Until waits for an expression to have a value.
func (v Visitor) Until(expression, want string) {
	v.T.Helper()
	if !eventually(func() bool { return v.Read("%s", expression) == want }) {
		v.T.Fatalf("%s is %q, want %q", expression, v.Read("%s", expression), want)
	}
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(15 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// Photograph saves a screenshot in the folder that SCREENSHOTS names, if it is set.
func (v Visitor) Photograph(name string) {
	v.T.Helper()
	if folder := os.Getenv("SCREENSHOTS"); folder != "" {
		time.Sleep(300 * time.Millisecond) // for tiles to stop sliding
		picture, err := chromedp.Run(v.ctx, chromedp.CaptureScreenshot())
		v.check(nil, err)
		v.check(nil, os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o600))
	}
}
