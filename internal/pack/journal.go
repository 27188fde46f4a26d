package pack

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fivefive-puzzles/fivefive/internal/text"
	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/solver/generate"
)

const journalFile = ".fivefive-journal"

// entry is a puzzle of the pack.
type entry struct {
	File       string   `json:"file,omitempty"`
	Rank       int      `json:"rank,omitempty"`
	Difficulty int      `json:"difficulty,omitempty"`
	Themes     []string `json:"themes,omitempty"`
	Claims     string   `json:"claims,omitempty"` // see claimsOf
}

// claimsOf digests what was proved of a puzzle, so that a resumed run can tell an
// edit that spoils a file from one that only adds a title or a note.
func claimsOf(p puzzle.Puzzle) string {
	p = p.Framed()
	digest := sha256.Sum256(fmt.Appendln(nil, p.Position, p.Position.TileSet(), p.ID, p.WinIn, p.Unique, p.Solution, p.Game,
		p.SaveIn, p.Position.Rules().LoneTile))
	return hex.EncodeToString(digest[:8])
}

func (e entry) place() generate.Place {
	return generate.Place{Difficulty: e.Difficulty, Rank: e.Rank, ID: e.File, Themes: e.Themes}
}

// journalLine is a line of the journal: a puzzle that is about to be written, the state
// of the run once it is, or both.
type journalLine struct {
	entry
	State json.RawMessage `json:"state,omitempty"`
}

func (r journalLine) line() []byte {
	line, _ := json.Marshal(r) // State came from json.Marshal
	return append(line, '\n')
}

// journal is the journal of a run, open for adding.
type journal struct{ file *os.File }

// readJournal returns the records up to the first that a crash left incomplete.
func readJournal(dir string) ([]journalLine, error) {
	data, err := os.ReadFile(filepath.Join(dir, journalFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var records []journalLine
	for line := range bytes.Lines(data) {
		var r journalLine
		if json.Unmarshal(line, &r) != nil {
			break
		}
		records = append(records, r)
	}
	return records, err
}

// writeJournal replaces the journal by one that depends only on how far the run has
// come, and not on how often it was broken.
func writeJournal(dir string, entries []entry, state json.RawMessage) error {
	var data []byte
	for _, e := range entries {
		data = append(data, journalLine{entry: e}.line()...)
	}
	if state != nil {
		data = append(data, journalLine{State: state}.line()...)
	}
	return WriteFile(filepath.Join(dir, journalFile), data)
}

func startJournal(dir string, entries []entry, state json.RawMessage) (*journal, error) {
	if err := writeJournal(dir, entries, state); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(filepath.Join(dir, journalFile), os.O_WRONLY|os.O_APPEND, 0)
	return &journal{file}, err
}

func (j *journal) add(r journalLine) error {
	_, err := j.file.Write(r.line())
	if err == nil {
		err = j.file.Sync()
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", j.file.Name(), text.WithoutPath(err))
	}
	return nil
}

func (j *journal) close() { _ = j.file.Close() } // every line has been synced

func removeJournal(dir string) error {
	if err := os.Remove(filepath.Join(dir, journalFile)); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
