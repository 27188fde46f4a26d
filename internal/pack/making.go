package pack

import (
	"maps"
	"os"
	"slices"
	"strconv"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/puzzle"
)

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
