package server

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/job"
)

func listening(t *testing.T) *httptest.Server {
	server := httptest.NewServer(Handler(job.Pool{Timeout: time.Minute}, "", ""))
	t.Cleanup(server.Close)
	return server
}

// send posts a question over a real connection, and returns as soon as the answer begins.
func send(ctx context.Context, address, position string, depth int) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, strings.NewReader(fmt.Sprintf(`{"text": %q, "max": %d}`, position, depth)))
	if err != nil {
		return nil, err
	}
	return http.DefaultClient.Do(request)
}

// begin starts a job that will not end by itself.
func begin(ctx context.Context, t *testing.T, base string) *bufio.Reader {
	t.Helper()
	response, err := send(ctx, base+"/api/solve?progress", endless, maxN)
	if err != nil || response.StatusCode != http.StatusOK {
		t.Fatal(response, err)
	}
	t.Cleanup(func() { _ = response.Body.Close() })
	return bufio.NewReader(response.Body)
}

// crowd sends 50 questions at once, and counts the outcomes.
func crowd(t *testing.T, base string) map[string]int {
	var mu sync.Mutex
	var clients sync.WaitGroup
	outcomes := map[string]int{}
	for range 50 {
		clients.Go(func() {
			response, err := send(t.Context(), base+"/api/solve", cooked, 2)
			if err != nil {
				t.Error(err)
				return
			}
			body, _ := io.ReadAll(response.Body)
			_ = response.Body.Close()
			outcome := string(body)
			if response.StatusCode == http.StatusOK && strings.Contains(outcome, `"win_in":2`) {
				outcome = "answered"
			} else if response.StatusCode == http.StatusServiceUnavailable && strings.Contains(outcome, `"code":"busy"`) {
				outcome = "busy"
			}
			mu.Lock()
			defer mu.Unlock()
			outcomes[outcome]++
		})
	}
	clients.Wait()
	return outcomes
}

func heapInUse() int64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

func TestFiftyClientsGetAnswersOrBusyAndLeaveNothingBehind(t *testing.T) {
	base, before := listening(t).URL, heapInUse()
	for range 3 {
		if got := crowd(t, base); got["answered"] < jobsAtOnce || got["answered"]+got["busy"] != 50 {
			t.Fatalf("the outcomes are %v", got)
		}
	}
	if kept := heapInUse() - before; kept > 16<<20 {
		t.Errorf("%d MB are still in use", kept>>20)
	}
}

func TestClientsThatLeaveGiveUpTheirPlaces(t *testing.T) {
	server := listening(t)
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	for range jobsAtOnce {
		begin(ctx, t, server.URL)
	}
	if got := crowd(t, server.URL); got["busy"] != 50 {
		t.Errorf("with every place taken, the outcomes are %v", got)
	}
	if response := ask(server.Config.Handler, "POST", "/workbench/replay", object{"position": example}); response.Code != http.StatusOK {
		t.Errorf("a table cannot be shown while the jobs run: %s", response.Body)
	}
	leave()
	for tries := 1; crowd(t, server.URL)["answered"] == 0; tries++ {
		if tries == 20 {
			t.Fatal("the jobs went on after their clients had left")
		}
	}
}

func TestATimeOutIsUnknownAndSaysSo(t *testing.T) {
	handler := Handler(job.Pool{Timeout: 50 * time.Millisecond}, "", "")
	lines := linesOf(t, ask(handler, "POST", "/api/solve", object{"text": endless, "max": maxN}))
	if len(lines) != 2 || lines[0]["result"] != "unknown" || lines[1]["code"] != "timeout" {
		t.Errorf("solve answered %v", lines)
	}
	response := ask(handler, "POST", "/api/export", object{"text": endless, "max": maxN})
	if response.Code != http.StatusServiceUnavailable || linesOf(t, response)[0]["code"] != "timeout" {
		t.Errorf("export answered %d, %.200s", response.Code, response.Body)
	}
}

func TestStoppingEndsTheJobsAndTellsTheirClients(t *testing.T) {
	listener, err := Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error)
	go func() { served <- Serve(ctx, listener, Handler(job.Pool{Timeout: time.Minute}, "", "")) }()
	answer := begin(t.Context(), t, "http://"+listener.Addr().String())
	stop()
	if rest, _ := io.ReadAll(answer); !strings.HasSuffix(string(rest), `{"code":"stopped","error":"the workbench was stopped"}`+"\n") {
		t.Errorf("the answer ends %q", rest)
	}
	if err := <-served; err != nil {
		t.Error(err)
	}
}

func TestATakenPortIsPassedOverUnlessItWasAskedFor(t *testing.T) {
	taken := listening(t).Listener.Addr().(*net.TCPAddr).Port
	if _, err := Listen(taken); err == nil || !strings.Contains(err.Error(), fmt.Sprint("port ", taken)) {
		t.Errorf("listening on a taken port: %v", err)
	}
	listener, err := Listen(taken, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	if got := listener.Addr().(*net.TCPAddr); got.Port == taken || got.IP.String() != "127.0.0.1" {
		t.Errorf("it listens on %v, and %d is taken", got, taken)
	}
}
