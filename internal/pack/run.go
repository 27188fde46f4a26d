package pack

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// Run fills a pack a puzzle at a time, so that it can be stopped and resumed. In a finished
// pack, it writes only the files that are missing. It holds the folder until it is closed.
type Run struct {
	// Pack is the pack as it was found or begun.
	Pack puzzle.Pack

	e       *Editor
	missing []string
	added   map[string]bool
	noted   time.Time
}

// Start begins a pack, as [Editor.Begin] does, or takes it up.
func Start(ctx context.Context, target Target, pack puzzle.Pack) (*Run, error) {
	e, err := open(ctx, target, true)
	if err != nil {
		return nil, err
	}
	if err = e.Begin(pack); err == nil {
		err = e.commit()
	}
	if err != nil {
		e.close()
		return nil, err
	}
	e.ctx = context.WithoutCancel(ctx) // a run that is stopped still lists what it has
	r := &Run{Pack: e.Pack, e: e, added: map[string]bool{}, noted: time.Now()}
	for _, file := range e.Files() {
		if !exists(e.Path(file)) {
			r.missing = append(r.missing, e.Path(file))
		}
	}
	return r, nil
}

// Finished reports whether the pack is complete, with all its files.
func (r *Run) Finished() bool { return !r.Pack.Unfinished && len(r.missing) == 0 }

// Missing returns the paths that the pack lists and lacks.
func (r *Run) Missing() []string { return r.missing }

// Items returns the pack's puzzles, as [Editor.Items] does.
func (r *Run) Items() []Item { return r.e.Items() }

// PathOf returns the path of a puzzle's file.
func (r *Run) PathOf(p puzzle.Puzzle) string { return r.e.Path(FileName(p.Position.ID())) }

// Holds reports whether a puzzle that the run has made is in the pack, and has not been removed.
func (r *Run) Holds(p puzzle.Puzzle) bool {
	file := FileName(p.Position.ID())
	return r.e.Contents.holds(file) || slices.ContainsFunc(r.e.journal.run, func(l line) bool { return !l.Listed && l.File == file })
}

// Resume returns the puzzles that a broken run had added, in its order, and fills in the
// state that it gave last. For a new pack it returns none, and leaves state alone.
func (r *Run) Resume(state any) (kept []generate.Graded, _ error) {
	if saved := r.e.journal.state; saved != nil && r.Pack.Unfinished {
		if err := json.Unmarshal(saved, state); err != nil {
			return nil, about(r.e.Path(journalFile), err)
		}
	}
	listed := setOf(r.e.Files())
	for _, l := range r.e.journal.run {
		if r.added[l.File] = true; listed[l.File] {
			if err := r.write(l); err != nil {
				return nil, err
			}
		}
		for p, err := range puzzle.Read(r.e.Path(l.File), strings.NewReader(l.Text), puzzle.ReadOptions{}) {
			if err != nil {
				return nil, err
			}
			kept = append(kept, generate.Graded{Puzzle: p, Rank: l.Rank, Precedence: l.Precedence, Engine: l.Engine})
		}
	}
	return kept, nil
}

// write writes the file of a line, unless it is there with any title that the user has given it.
func (r *Run) write(l line) error {
	path := r.e.Path(l.File)
	if exists(path) {
		return r.e.verify(l.File, l.Claims)
	}
	err := WriteFile(path, []byte(l.Text))
	if err == nil {
		r.missing = slices.DeleteFunc(r.missing, func(other string) bool { return other == path })
	}
	return err
}

// Add writes a proved puzzle. The state is what a resumed run needs to go on from here.
func (r *Run) Add(p generate.Graded, state any) error {
	e := r.e
	text, errText := p.Marshal()
	saved, errState := json.Marshal(state)
	l := line{File: FileName(p.ID), Text: string(text), Place: new(p.Place()), Engine: p.Engine, Claims: claimsOf(p.Puzzle), State: saved}
	switch err := cmp.Or(errText, errState); {
	case err != nil || r.added[l.File]:
		return err
	case !r.Pack.Unfinished && slices.Contains(r.missing, e.Path(l.File)):
		return r.write(l)
	case !r.Pack.Unfinished:
		return nil
	case len(e.journal.run) >= MaxPuzzles:
		return ErrFull
	}
	l.Listed = !e.wanted(l.File)
	err := e.appendToJournal(l)
	if err == nil && !l.Listed {
		err = r.write(l)
	}
	if l.State = nil; err != nil {
		return err
	}
	e.journal.run, e.journal.state, r.added[l.File] = append(e.journal.run, l), saved, true
	if run := e.journal.run; !run[len(run)-1-len(run)/16].Listed { // so a long list is written seldom
		e.listRun()
		return e.commit()
	}
	return nil
}

// Note takes the state of a run that has gone on without a new puzzle. It reaches the
// disk about once a second, which bounds the work that a crash can lose.
func (r *Run) Note(state any) (err error) {
	if r.e.journal.state, err = json.Marshal(state); err != nil || !r.Pack.Unfinished || time.Since(r.noted) < time.Second {
		return err
	}
	r.noted = time.Now()
	return r.e.appendToJournal(line{State: r.e.journal.state})
}

// Close lists the puzzles, and frees the folder. A pack that is not finished can be resumed.
func (r *Run) Close(finished bool) error {
	defer r.e.close()
	r.e.Pack.Unfinished = r.Pack.Unfinished && !finished
	r.e.listRun()
	return r.e.commit()
}

// Abandon is Close for a pack that will not be finished. If it holds nothing, not even
// a word of the user's, the folder is left free for another.
func (r *Run) Abandon() error {
	path := r.e.Path(r.e.packFile)
	stored, _ := os.ReadFile(path)
	if plain, _ := r.e.stored.Marshal(); len(r.e.journal.run)+len(r.e.Files()) > 0 || !r.Pack.Unfinished || !bytes.Equal(stored, plain) {
		return r.Close(false)
	}
	defer r.e.close()
	return cmp.Or(os.RemoveAll(r.e.Path(journalFile)), os.Remove(path))
}

// ordered returns the run's files that pass a test, from easy to hard, and then the pack's other files.
func (e *Editor) ordered(test func(line) bool) (files []string) {
	lines := slices.DeleteFunc(slices.Clone(e.journal.run), func(l line) bool { return !test(l) })
	generate.Order(lines, func(l line) generate.Place {
		l.ID = strings.TrimSuffix(l.File, FileName(""))
		return *l.Place
	})
	for _, l := range lines {
		files = append(files, l.File)
	}
	others := Contents{{Files: e.Files()}}
	others.unlist(files)
	return append(files, others.Files()...)
}

// asMade reports whether the pack is still as its run has arranged it.
func (e *Editor) asMade() bool {
	listed := setOf(e.Files())
	return len(e.Contents) == 1 && slices.Equal(e.Files(), e.ordered(func(l line) bool { return l.Listed && listed[l.File] }))
}

// listRun lists the run's new puzzles: in their places, or last if the user has arranged the pack.
func (e *Editor) listRun() {
	listed := setOf(e.Files())
	if e.asMade() {
		e.Contents[0].Files = e.ordered(func(l line) bool { return !l.Listed || listed[l.File] })
		return
	}
	for _, l := range e.journal.run {
		if last := &e.Contents[len(e.Contents)-1]; !l.Listed && !listed[l.File] {
			last.Files = append(last.Files, l.File)
		}
	}
}

// claimsOf digests what was proved of a puzzle, to tell an edit that spoils a file from one that only adds a title or a note.
func claimsOf(p puzzle.Puzzle) string {
	p = p.Framed()
	digest := sha256.Sum256(fmt.Appendln(nil, p.Position, p.Position.TileSet(), p.ID, p.WinIn, p.Unique, p.Solution, p.Game,
		p.SaveIn, p.Position.Rules().LoneTile))
	return hex.EncodeToString(digest[:8])
}

// verify tests that a file still holds the puzzle that it is named for, with the given claims if there are any.
func (e *Editor) verify(file, claims string) error {
	items := e.itemsOf(file)
	if p := items[0].Puzzle; len(items) > 1 || items[0].Err != nil || FileName(p.Position.ID()) != file || claims != "" && claimsOf(p) != claims {
		return cmp.Or(e.ctx.Err(), locale.Error("pack.spoilt", "path", e.Path(file)))
	}
	return nil
}
