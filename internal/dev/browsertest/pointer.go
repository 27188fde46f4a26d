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
	found := eventually(func() bool {
		_, err := fmt.Sscan(v.Read(`(e => {
			if (!e?.checkVisibility()) return "";
			e.scrollIntoView({block: "nearest", inline: "nearest"});
			const box = e.getBoundingClientRect();
			return (box.x + box.width / 2) + " " + (box.y + box.height / 2);
		})(document.querySelector(%q))`, selector), &middle.x, &middle.y)
		return err == nil
	})
	if !found {
		v.T.Fatalf("%s is not on show", selector)
	}
	return middle
}

// Press clicks or taps an element, a second after the last press.
func (v Visitor) Press(selector string) {
	v.T.Helper()
	v.stroke(time.Second, v.find(selector))
}

// PressTwice presses an element, and 250 ms later whatever is then in its place.
func (v Visitor) PressTwice(selector string) { v.PressTimes(selector, 2, 250*time.Millisecond) }

// PressTimes presses n times where an element is now, with a gap between presses.
func (v Visitor) PressTimes(selector string, n int, gap time.Duration) {
	v.T.Helper()
	at := v.find(selector)
	v.stroke(time.Second, at)
	for range n - 1 {
		v.stroke(gap, at)
	}
}

// Drag drags from one element to another. Both must fit in the window.
func (v Visitor) Drag(from, to string) {
	v.T.Helper()
	v.find(to)
	start, end := v.find(from), v.find(to)
	v.stroke(time.Second, start, point{(start.x + end.x) / 2, (start.y + end.y) / 2}, end)
}

// stroke presses at the first point of a path, and lets go at the last.
func (v Visitor) stroke(after time.Duration, path ...point) {
	v.T.Helper()
	if v.firefox != nil {
		v.check(v.firefox.stroke(path))
		return
	}
	if v.clock = v.clock.Add(after); after >= time.Second && v.clock.Before(time.Now()) {
		v.clock = time.Now()
	}
	v.send(input.DispatchMouseEventTypeMousePressed, input.DispatchTouchEventTypeTouchStart, path[0])
	for _, at := range path[1:] {
		v.send(input.DispatchMouseEventTypeMouseMoved, input.DispatchTouchEventTypeTouchMove, at)
	}
	v.send(input.DispatchMouseEventTypeMouseReleased, input.DispatchTouchEventTypeTouchEnd, path[len(path)-1])
}

func (v Visitor) send(byMouse input.DispatchMouseEventType, byTouch input.DispatchTouchEventType, at point) {
	v.T.Helper()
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
