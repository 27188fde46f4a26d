package job

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/dev/testpos"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver"
)

func itemsOf(t *testing.T, positions ...string) iter.Seq[pack.Item] {
	return pack.Read(t.Context(), "list", strings.NewReader(strings.Join(positions, "\n")), pack.Options{})
}

func TestManyJobsAnswerInOrderAndReportProgress(t *testing.T) {
	var positions, want []string
	for i, row := range testpos.Rows("solve") {
		if row[1] == "2" && i%8 == 0 {
			positions = append(positions, row[0])
		}
	}
	for _, jobs := range []int{1, 4} {
		var last Progress
		var got []string
		pool := Pool{Jobs: jobs, Progress: func(now Progress) { last = now }}
		for a := range Solve(t.Context(), pool, Request{Items: itemsOf(t, positions...), Max: 2}) {
			got = append(got, fmt.Sprint(a.Item.Index, a.Result.Result, a.Err))
		}
		if want == nil {
			want = got
		}
		if len(got) != len(positions) || !slices.Equal(got, want) || last.Done != len(positions) || last.Depth != 0 {
			t.Errorf("%d jobs: progress ends at %+v, and the answers are\n%v, not\n%v", jobs, last, got, want)
		}
	}
}

func TestAWorkerKeepsItsSolverAndCountsEachItemsCost(t *testing.T) {
	const position = "simple:g:4B/5B/4BB/1GG1BB/GBGGG/1GGGB/4B"
	var calls []int64
	for a := range Solve(t.Context(), Pool{}, Request{Items: itemsOf(t, position, position)}) {
		calls = append(calls, a.Result.Stats.SATCalls)
	}
	if len(calls) != 2 || calls[1] >= calls[0] {
		t.Errorf("solving a position twice took %v calls: the second should reuse proofs", calls)
	}
}

func TestATimeoutIsAnAnswerAndAnErrorNamesItsItem(t *testing.T) {
	items := itemsOf(t, "simple:g:B", "simple:g:BBBBB/GGGG", "simple:b:B1G")
	all := slices.Collect(Solve(t.Context(), Pool{Timeout: time.Nanosecond}, Request{Items: items}))
	if a := all[0]; !a.TimedOut || a.Err != nil || a.Result.Verdict != solver.Unknown {
		t.Errorf("timed out: %+v", a)
	}
	if refusal := all[1].JSON().(Refusal); refusal.Code != pack.CodeFinished || !strings.HasPrefix(refusal.Error, "list #2: ") {
		t.Errorf("finished: %+v", refusal)
	}
	if refusal := all[2].JSON().(Refusal); refusal.Code != puzzle.CodeInvalidPosition || refusal.Position != "" {
		t.Errorf("invalid: %+v", refusal)
	}
}

func TestReviewReportsEachMove(t *testing.T) {
	var judged []int
	pool := Pool{Progress: func(now Progress) {
		if now.Depth > 0 {
			judged = append(judged, now.Moves)
		}
	}}
	games := pack.Read(t.Context(), "game", strings.NewReader("a1 b1 c1"), pack.Options{Games: true})
	if all := slices.Collect(Review(t.Context(), pool, Request{Items: games})); len(all) != 1 || !slices.Equal(slices.Compact(judged), []int{0, 1, 2}) {
		t.Errorf("progress %v for %+v", judged, all)
	}
}
