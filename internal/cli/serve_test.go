//go:build unix

package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestServeAnswersAsTheCommandsDoUntilCtrlC(t *testing.T) {
	data := t.TempDir()
	t.Setenv("XDG_DATA_HOME", data)
	p := startProgram(t, "serve", "--port", "0")
	printed, err := p.out.ReadString('\n')
	must(t, err)
	address, err := url.Parse(strings.TrimSpace(printed))
	if err != nil || address.Hostname() != "127.0.0.1" {
		t.Fatalf("the address is %q: %v", printed, err)
	}
	post := func(route, body string) io.Reader {
		response, err := http.Post("http://"+address.Host+"/api/"+route, "application/json", strings.NewReader(body))
		must(t, err)
		t.Cleanup(func() { _ = response.Body.Close() })
		return response.Body
	}

	const position = "simple:g://2G1B/2GBGB/3GB"
	for _, command := range []string{"solve", "check", "analyze", "polish"} {
		line, err := patient(t, program, command, "--json", position).Output()
		must(t, err)
		var want, got map[string]any
		must(t, json.Unmarshal(line, &want))
		must(t, json.NewDecoder(post(command, fmt.Sprintf(`{"text": %q}`, position))).Decode(&got))
		got["input"], got["stats"] = want["input"], want["stats"]
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: the route gives %v, and the command %v", command, got, want)
		}
	}

	key, err := os.ReadFile(filepath.Join(data, "fivefive", "key"))
	if err != nil || address.Query().Get("key") != string(key) {
		t.Errorf("the address is %v, and the key %q: %v", address, key, err)
	}
	notAFolder := patient(t, program, "serve", "--lang", "fr", "--port", "0", filepath.Join(data, "fivefive", "key"))
	if said, _ := notAFolder.CombinedOutput(); notAFolder.ProcessState.ExitCode() != int(exitBad) || !strings.Contains(string(said), "fichier") {
		t.Errorf("given a file, serve says %q", said)
	}

	second := patient(t, program, "serve", "--port", address.Port())
	if said, _ := second.CombinedOutput(); second.ProcessState.ExitCode() != int(exitBad) || !strings.Contains(string(said), "cannot be used") {
		t.Errorf("on a taken port, serve says %q", said)
	}

	running := post("solve?progress", `{"text": "simple:b:BGGBBGGBB/GBBGGBBGG", "max": 8}`)
	must(t, p.Process.Signal(os.Interrupt))
	if rest, _ := io.ReadAll(running); !strings.Contains(string(rest), `"code":"stopped"`) {
		t.Errorf("the job that was running ends %q", rest)
	}
	if _ = p.Wait(); p.ProcessState.ExitCode() != int(exitInterrupted) || !strings.HasSuffix(p.stderr.String(), filepath.Join(data, "fivefive", "pack")+"\n") {
		t.Errorf("the exit is %v, after %q", p.ProcessState, &p.stderr)
	}
}
