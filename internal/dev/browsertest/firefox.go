package browsertest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testexec"
)

type object = map[string]any

// marionette speaks Firefox's own form of WebDriver, which needs no other program:
// each message is its length, a colon, and JSON.
type marionette struct{ *bufio.ReadWriter }

// preferences take any free port, and spare the motion, the frames and the processes that cost most of a test's time.
const preferences = `user_pref("marionette.port", 0);
user_pref("ui.prefersReducedMotion", 1); user_pref("general.smoothScroll", false); user_pref("layout.frame_rate", 10);
user_pref("fission.autostart", false); user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("browser.newtabpage.enabled", false); user_pref("extensions.webextensions.remote", false); user_pref("places.history.enabled", false);`

// StartFirefox opens Firefox with a blank desktop window, until the test ends.
func StartFirefox(t *testing.T) Visitor {
	t.Helper()
	v, profile := Visitor{t, new(tab)}, t.TempDir()
	v.check(nil, os.WriteFile(filepath.Join(profile, "user.js"), []byte(preferences), 0o600))
	browser := exec.CommandContext(t.Context(), testexec.Program(t, "firefox-esr", "firefox"), "--headless", "--kiosk", "--marionette", "--profile", profile)
	browser.Env = append(os.Environ(), "HOME="+profile)
	v.check(nil, browser.Start())
	t.Cleanup(func() { _ = browser.Wait() }) // the test's end kills it
	var port []byte
	eventually(func() bool {
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort")) // it is not there until Firefox listens
		return len(port) > 0
	})
	conn, err := net.Dial("tcp", "127.0.0.1:"+string(port))
	v.check(nil, err)
	v.firefox = &marionette{bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn))}
	v.check(nil, v.firefox.receive(new(object))) // its greeting
	v.check(v.firefox.call("NewSession", object{}))
	return v
}

func (m *marionette) receive(message any) error {
	if _, err := m.ReadString(':'); err != nil {
		return err
	}
	return json.NewDecoder(m).Decode(message) // nothing follows until the next call
}

func (m *marionette) call(command string, parameters object) (value any, _ error) {
	request, _ := json.Marshal([]any{0, 1, "WebDriver:" + command, parameters}) // strings and numbers
	_, _ = fmt.Fprintf(m, "%d:%s", len(request), request)                       // Flush reports a failure
	var fault, result object
	err := m.Flush()
	if err == nil {
		err = m.receive(&[]any{new(int), new(int), &fault, &result})
	}
	if fault != nil {
		err = fmt.Errorf("%s: %v", command, fault["message"])
	}
	return result["value"], err
}

// stroke moves the mouse along a path with its button down.
func (m *marionette) stroke(path []point) (any, error) {
	var steps []object
	for _, at := range path {
		steps = append(steps, object{"type": "pointerMove", "x": int(at.x), "y": int(at.y), "duration": 0})
	}
	steps = append(slices.Insert(steps, 1, object{"type": "pointerDown", "button": 0}), object{"type": "pointerUp", "button": 0})
	return m.call("PerformActions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": steps}}})
}
