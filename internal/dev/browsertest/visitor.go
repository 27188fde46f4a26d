package browsertest

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testexec"
)

// patience is how long a condition may take to hold, on a machine that is busy with other tests.
const patience = time.Minute

// Window is the size of a browser's window.
type Window struct{ width, height int64 }

// The windows that pages are tried in.
var Desktop, Phone, NarrowPhone = Window{1200, 800}, Window{390, 720}, Window{320, 700}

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
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(patience),
		// Motion, the browser's own controls and further processes cost most of a test's time.
		chromedp.Flag("force-prefers-reduced-motion", true), chromedp.Flag("disable-smooth-scrolling", true), chromedp.Flag("kiosk", true),
		chromedp.Flag("in-process-gpu", true), chromedp.Flag("enable-features", "NetworkServiceInProcess2"), chromedp.Flag("disable-site-isolation-trials", true),
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,BackForwardCache,RenderDocument,SpareRendererForSitePerProcess"))
	ctx, stop := chromedp.NewExecAllocator(context.WithoutCancel(t.Context()), options...)
	t.Cleanup(stop)
	return Visitor{t, &tab{ctx: ctx}}.NewTab(expected...)
}

// NewTab opens another tab of the same Chromium, as [Start] does.
func (v Visitor) NewTab(expected ...string) Visitor {
	ctx, closeTab := chromedp.NewContext(v.ctx)
	var listening sync.WaitGroup
	v.T.Cleanup(func() { closeTab(); listening.Wait() })
	messages := chromedp.Console(ctx)
	listening.Go(func() {
		for message, closed := range messages {
			if closed == nil && !slices.ContainsFunc(expected, func(part string) bool { return strings.Contains(message.Text, part) }) {
				v.T.Errorf("the page logged: %s", message.Text)
			}
		}
	})
	v.tab = &tab{ctx: ctx}
	v.Use(Desktop)
	return v
}

// In returns the visitor for a subtest.
func (v Visitor) In(t *testing.T) Visitor { return Visitor{t, v.tab} }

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

// Use gives the visitor a window, with a mouse on the desktop and a finger on a phone.
func (v Visitor) Use(w Window) {
	var options []chromedp.EmulateViewportOption
	if v.touch = w != Desktop; v.touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	v.Do(chromedp.EmulateViewport(w.width, w.height, options...))
}

// Prefer sets the system's colours: "light" or "dark", and whether they are forced.
func (v Visitor) Prefer(scheme string, forced bool) {
	v.check(chromedp.Call(v.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme},
		{Name: "forced-colors", Value: map[bool]string{true: "active", false: "none"}[forced]},
	}}))
}

// Preload runs a script at the start of every page from now on.
func (v Visitor) Preload(script string) {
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

// Expect waits for an element to be on show with a text in it.
func (v Visitor) Expect(selector, part string) {
	v.T.Helper()
	v.Until(fmt.Sprintf("(e => e?.checkVisibility() && (e.textContent.includes(%q) || e.textContent))(document.querySelector(%q))", part, selector), "true")
}

// Until waits for an expression to have a value.
func (v Visitor) Until(expression, want string) {
	v.T.Helper()
	if !eventually(func() bool { return v.Read("%s", expression) == want }) {
		v.T.Fatalf("%s is %q, want %q", expression, v.Read("%s", expression), want)
	}
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// Photograph saves a screenshot in the folder that SCREENSHOTS names, if it is set.
func (v Visitor) Photograph(name string) {
	if folder := os.Getenv("SCREENSHOTS"); folder != "" {
		picture, err := chromedp.Run(v.ctx, chromedp.CaptureScreenshot())
		v.check(nil, err)
		v.check(nil, os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o600))
	}
}

type point struct{ x, y float64 }

// find waits for an element to be on show, scrolls to it if need be, and returns its middle.
func (v Visitor) find(selector string) (middle point) {
	v.T.Helper()
	if !eventually(func() bool {
		_, err := fmt.Sscan(v.Read(`(e => {
			if (!e?.checkVisibility()) return "";
			e.scrollIntoView({block: "nearest", inline: "nearest"});
			const box = e.getBoundingClientRect();
			return (box.x + box.width / 2) + " " + (box.y + box.height / 2);
		})(document.querySelector(%q))`, selector), &middle.x, &middle.y)
		return err == nil
	}) {
		v.T.Fatalf("%s is not on show", selector)
	}
	return middle
}

// Press clicks or taps an element, well after the last press. After each gap, it presses the same place again.
func (v Visitor) Press(selector string, gaps ...time.Duration) {
	v.T.Helper()
	at := v.find(selector)
	v.stroke(v.later(), at)
	for _, gap := range gaps {
		v.stroke(v.clock.Add(gap), at)
	}
}

// Drag drags from one element to another. Both must fit in the window.
func (v Visitor) Drag(from, to string) {
	v.T.Helper()
	v.find(to)
	start, end := v.find(from), v.find(to)
	v.stroke(v.later(), start, point{(start.x + end.x) / 2, (start.y + end.y) / 2}, end)
}

// later returns a time that is a second after both the last press and all that the page has done.
func (v Visitor) later() time.Time {
	return time.Now().Add(max(time.Until(v.clock), 0) + time.Second)
}

// stroke presses at the first point of a path, and lets go at the last.
func (v Visitor) stroke(when time.Time, path ...point) {
	if v.clock = when; v.firefox != nil {
		// Firefox would stamp the click with the real time.
		v.Read(`addEventListener("click", click => Object.defineProperty(click, "timeStamp",
			{value: %d - performance.timeOrigin, configurable: true}), {capture: true, once: true})`, when.UnixMilli())
		v.check(v.firefox.stroke(path))
		return
	}
	v.send(input.DispatchMouseEventTypeMousePressed, input.DispatchTouchEventTypeTouchStart, path[0])
	for _, at := range path[1:] {
		v.send(input.DispatchMouseEventTypeMouseMoved, input.DispatchTouchEventTypeTouchMove, at)
	}
	v.send(input.DispatchMouseEventTypeMouseReleased, input.DispatchTouchEventTypeTouchEnd, path[len(path)-1])
}

func (v Visitor) send(byMouse input.DispatchMouseEventType, byTouch input.DispatchTouchEventType, at point) {
	stamp := input.TimeSinceEpoch(float64(v.clock.UnixMilli()) / 1000)
	if !v.touch {
		v.check(chromedp.Call(v.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: byMouse, X: at.x, Y: at.y, Button: input.MouseButtonLeft, ClickCount: 1, Timestamp: stamp,
		}))
		return
	}
	fingers := []*input.TouchPoint{{X: at.x, Y: at.y}}
	if byTouch == input.DispatchTouchEventTypeTouchEnd {
		fingers = fingers[:0]
	}
	v.check(chromedp.Call(v.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: byTouch, TouchPoints: fingers, Timestamp: stamp}))
}
