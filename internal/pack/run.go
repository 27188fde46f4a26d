package pack

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

// Run is an edit that fills a pack a puzzle at a time, so that it can be stopped and resumed. In a
// finished pack, it writes only the files that are missing. It holds the folder until it is closed.
type Run struct {
	*Editor
	// Missing has the paths that the pack lists and lacks.
	Missing []string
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
	r := &Run{Editor: e, noted: time.Now()}
	for _, file := range e.Files() {
		if !exists(e.Path(file)) {
			r.Missing = append(r.Missing, e.Path(file))
		}
	}
	return r, nil
}

// Finished reports whether the pack is complete, with all its files.
func (r *Run) Finished() bool { return !r.Pack.Unfinished && len(r.Missing) == 0 }

// PathOf returns the path of a puzzle's file.
func (r *Run) PathOf(p puzzle.Puzzle) string { return r.Path(FileName(p.Position.ID())) }

// Holds reports whether a puzzle that the run has made is in the pack, and has not been removed.
func (r *Run) Holds(p puzzle.Puzzle) bool {
	file := FileName(p.Position.ID())
	return r.Contents.holds(file) || slices.ContainsFunc(r.run, func(l line) bool { return !l.Listed && l.File == file })
}

// Resume returns the puzzles that a broken run had added, in its order, and fills in the
// state that it gave last. For a new pack it returns none, and leaves state alone.
func (r *Run) Resume(state any) (kept []generate.Graded, _ error) {
	if r.state != nil && r.Pack.Unfinished {
		if err := json.Unmarshal(r.state, state); err != nil {
			return nil, about(r.Path(journalFile), err)
		}
	}
	listed := setOf(r.Files())
	for _, l := range r.run {
		for p, err := range puzzle.Read(r.Path(l.File), strings.NewReader(l.Text), puzzle.ReadOptions{}) {
			if err == nil && listed[l.File] {
				err = r.write(l)
			}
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
	path := r.Path(l.File)
	if exists(path) {
		return r.verify(l.File, l.Claims)
	}
	r.Missing = slices.DeleteFunc(r.Missing, func(other string) bool { return other == path })
	return WriteFile(path, []byte(l.Text))
}

// Add writes a proved puzzle. The state is what a resumed run needs to go on from here.
func (r *Run) Add(p generate.Graded, state any) error {
	text, errText := p.Marshal()
	saved, errState := json.Marshal(state)
	l := line{File: FileName(p.ID), Text: string(text), Place: new(p.Place()), Engine: p.Engine, Claims: claimsOf(p.Puzzle), State: saved}
	switch err := cmp.Or(errText, errState); {
	case err != nil || slices.ContainsFunc(r.run, func(old line) bool { return old.File == l.File }):
		return err
	case !r.Pack.Unfinished && slices.Contains(r.Missing, r.Path(l.File)):
		return r.write(l)
	case !r.Pack.Unfinished:
		return nil
	case len(r.run) >= MaxPuzzles:
		return ErrFull
	}
	l.Listed = !r.wanted(l.File)
	err := r.appendToJournal(l)
	if err == nil && !l.Listed {
		err = r.write(l)
	}
	if l.State = nil; err != nil {
		return err
	}
	r.run, r.state = append(r.run, l), saved
	if r.run[len(r.run)-1-len(r.run)/16].Listed { // so a long list is written seldom
		return nil
	}
	return r.commit()
}

// Note takes the state of a run that has gone on without a new puzzle. It reaches the
// disk about once a second, which bounds the work that a crash can lose.
func (r *Run) Note(state any) (err error) {
	if r.state, err = json.Marshal(state); err != nil || !r.Pack.Unfinished || time.Since(r.noted) < time.Second {
		return err
	}
	r.noted = time.Now()
	return r.appendToJournal(line{State: r.state})
}

func (r *Run) appendToJournal(l line) error {
	file, err := os.OpenFile(r.Path(journalFile), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err == nil {
		_, err = file.Write(jsonLines(l))
		err = cmp.Or(err, file.Sync(), file.Close())
	}
	return cannotWrite(r.Path(journalFile), err)
}

// Close lists the puzzles, and frees the folder. A pack that is not finished can be resumed.
func (r *Run) Close(finished bool) error {
	defer r.close()
	r.Pack.Unfinished = r.Pack.Unfinished && !finished
	return r.commit()
}

// Abandon is Close for a pack that will not be finished. If it holds nothing, not even
// a word of the user's, the folder is left free for another.
func (r *Run) Abandon() error {
	stored, _ := os.ReadFile(r.Path(r.packFile))
	if plain, _ := r.stored.Marshal(); len(r.run)+len(r.Files()) > 0 || !r.Pack.Unfinished || !bytes.Equal(stored, plain) {
		return r.Close(false)
	}
	defer r.close()
	return cmp.Or(os.RemoveAll(r.Path(journalFile)), os.Remove(r.Path(r.packFile)))
}

// listRun lists the run's new puzzles: in their places, or last if the user has arranged the pack.
func (e *Editor) listRun() {
	listed, last := setOf(e.Files()), &e.Contents[len(e.Contents)-1]
	asMade := len(e.Contents) == 1 && slices.Equal(e.Files(), e.ordered(func(l line) bool { return l.Listed && listed[l.File] }))
	for _, l := range e.run {
		if !l.Listed && !listed[l.File] {
			last.Files = append(last.Files, l.File)
		}
	}
	if asMade {
		last.Files = e.ordered(func(l line) bool { return !l.Listed || listed[l.File] })
	}
}

// ordered returns the run's files that pass a test, from easy to hard, and then the pack's other files.
func (e *Editor) ordered(test func(line) bool) (files []string) {
	lines := slices.DeleteFunc(slices.Clone(e.run), func(l line) bool { return !test(l) })
	generate.Order(lines, func(l line) generate.Place {
		l.ID = strings.TrimSuffix(l.File, FileName(""))
		return *l.Place
	})
	for _, l := range lines {
		files = append(files, l.File)
	}
	ours := setOf(files)
	return append(files, slices.DeleteFunc(e.Files(), func(file string) bool { return ours[file] })...)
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

// BuiltFrom is the option in which pack build records its inputs.
const BuiltFrom = "built_from"

// Existing returns the pack that a folder holds, if it holds a readable one.
func Existing(dir string) (puzzle.Pack, bool) {
	folder, err := puzzle.ReadFolder(os.DirFS(Locate(dir)))
	if err != nil || folder.Pack == nil {
		return puzzle.Pack{}, false
	}
	return *folder.Pack, true
}

// Begin makes an empty folder the given pack, as yet unfinished. A folder that holds a pack of
// the same options and seed stays as the user has left it. Any other is refused.
func (e *Editor) Begin(pack puzzle.Pack) error {
	if e.packFile == "" {
		e.Pack, e.Pack.Unfinished = pack, true
		return e.occupied
	}
	there, here := making(e.Pack), making(pack)
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(here)), slices.Sorted(maps.Keys(there))) {
		if there[name] != here[name] {
			return locale.Error("pack.another", "folder", e.Folder, "option", name, "there", quoted(there[name]), "here", quoted(here[name]))
		}
	}
	if pack.Title != e.Pack.Title || pack.Author != "" && pack.Author != e.Pack.Author || pack.Introduction != "" && pack.Introduction != e.Pack.Introduction {
		e.Tell("pack.keeps-words", "folder", e.Folder)
	}
	return nil
}

func making(pack puzzle.Pack) map[string]string {
	all := map[string]string{}
	if maps.Copy(all, pack.Options); pack.Seed != nil {
		all["seed"] = strconv.FormatUint(*pack.Seed, 10)
	}
	return all
}

func quoted(value string) any {
	if value == "" {
		return locale.Error("pack.unset")
	}
	return strconv.Quote(value)
}

// wanted reports whether the command that makes the pack should write a file that is
// absent: whether it is listed or still to come, and not one that the user has removed.
func (e *Editor) wanted(file string) bool {
	removed := slices.ContainsFunc(e.removals, func(r Removal) bool { return r.File == file })
	return e.Contents.holds(file) || e.Pack.Unfinished && !removed
}

// Supply is Store for a pack that has been begun. It returns "" for a puzzle that the user has taken out.
func (e *Editor) Supply(proved puzzle.Puzzle) (file string, _ error) {
	switch file = FileName(proved.Position.ID()); {
	case !e.wanted(file):
		return "", nil
	case exists(e.Path(file)):
		return file, e.verify(file, "")
	}
	return e.create(file, proved)
}

// Follow lists the files of a plan that the pack lacks, each after the one that it follows in the plan.
// A pack that has only been begun takes the plan's chapters too.
func (e *Editor) Follow(plan Contents) {
	if e.Pack.Unfinished && len(e.Contents) == 1 && len(e.Files()) == 0 {
		e.Contents = plan
	}
	listed := setOf(e.Files())
	for _, planned := range plan {
		part, after := e.Contents.titled(planned.Chapter.Title), ""
		if part < 0 {
			part = len(e.Contents) - 1
		}
		for _, file := range planned.Files {
			if !listed[file] {
				e.Contents.insertAfter(part, after, file)
			}
			after = file
		}
	}
}

// Relist replaces the contents. A file that they lack stays in the folder, with a notice.
func (e *Editor) Relist(contents Contents) {
	e.Contents.unlist(contents.Files())
	for _, file := range e.Files() {
		e.Tell("pack.unlisted", "path", e.Path(file))
	}
	e.Contents = contents
}
