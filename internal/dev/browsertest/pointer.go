package browsertest

import (
	"fmt"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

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
