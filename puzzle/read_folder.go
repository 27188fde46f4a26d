package puzzle

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/fivefive-puzzles/fivefive/internal/locale"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// Folder is the puzzle files of a pack, or of a plain folder.
type Folder struct {
	// Pack is nil if the folder has no pack.yaml. Its files are spelt as the folder
	// spells them, whose accents may be composed where those of the list are not.
	Pack *Pack
	// PackFile is how the folder spells the name of its pack.yaml, or "".
	PackFile string
	// Files are the files to read: those of the pack's list that exist, in its
	// order; or, with no list, every puzzle file in the order of [SortNames].
	Files []string
	// Missing are listed in the pack but absent; Unlisted are puzzle files that it leaves out.
	Missing, Unlisted []string

	fsys fs.FS
}

// ReadFolder lists the puzzle files at the top of a file system, such as [os.DirFS]
// returns. A puzzle file ends in .yaml, .yml or .json, in any letter case. Hidden
// files, folders, and files that plainly hold something else are passed over, unless
// the pack lists them. Any error is a [*ReadError], with a name relative to fsys.
func ReadFolder(fsys fs.FS) (Folder, error) {
	entries, err := fs.ReadDir(fsys, ".")
	if err != nil {
		return Folder{}, inFile("", text.WithoutPath(err))
	}
	f := Folder{fsys: fsys}
	var candidates []string
	for _, entry := range entries {
		if name := entry.Name(); IsPackFile(name) {
			if err := f.readPack(name); err != nil {
				return Folder{}, inFile(name, err)
			}
		} else if puzzleName().MatchString(name) && !strings.HasPrefix(name, "~$") { // an office program's lock
			candidates = append(candidates, name)
		}
	}
	listed := map[string]bool{}
	for _, name := range f.Files {
		listed[norm.NFC.String(name)] = true
	}
	SortNames(candidates)
	others := slices.DeleteFunc(candidates, func(name string) bool { return listed[norm.NFC.String(name)] || !f.mayHoldPuzzles(name) })
	if f.Pack != nil && f.Pack.Puzzles != nil {
		f.Unlisted = append(f.Unlisted, others...)
	} else {
		f.Files = append(f.Files, others...)
	}
	return f, nil
}

var puzzleName = pattern(`(?is)^[^.].*\.(?:ya?ml|json)$`)

// IsPackFile reports whether a file's name, without its folder, is pack.yaml or pack.yml in any letter case.
func IsPackFile(name string) bool {
	return strings.EqualFold(name, PackFile) || strings.EqualFold(name, "pack.yml")
}

// readPack reads the pack.yaml, and looks for the files that it lists.
func (f *Folder) readPack(name string) error {
	if f.Pack != nil {
		return coded(CodeAmbiguous, locale.Error("packfile.two-files"))
	}
	file := OpenIn(f.fsys, name)
	defer func() { _ = file.Close() }()
	pack, err := ReadPack(name, file)
	f.Pack, f.PackFile = &pack, name
	for i := range pack.Chapters {
		f.respell(&pack.Chapters[i].First)
	}
	for i := range pack.Puzzles {
		if listed := &pack.Puzzles[i]; f.respell(listed) {
			f.Files = append(f.Files, *listed)
		} else {
			f.Missing = append(f.Missing, *listed)
		}
	}
	return err
}

// respell gives a name the accents that its file has, and reports whether there is such a file.
func (f *Folder) respell(name *string) bool {
	for _, spelling := range []string{*name, norm.NFC.String(*name), norm.NFD.String(*name)} {
		if _, err := fs.Stat(f.fsys, spelling); !errors.Is(err, fs.ErrNotExist) {
			*name = spelling
			return true
		}
	}
	return false
}

// mayHoldPuzzles is false for a file such as package.json, in which no line has a
// puzzle's key, a position or a row. A file that is empty or unreadable may be a
// damaged puzzle, so it is kept, for its reader to report.
func (f Folder) mayHoldPuzzles(name string) bool {
	file, empty := OpenIn(f.fsys, name), true
	defer func() { _ = file.Close() }()
	for line, err := range text.Lines(io.LimitReader(file, 2*text.MaxBytes)) {
		if words := content(line); err != nil || puzzleWords().MatchString(words) || isDrawn(words) && strings.ContainsAny(words, "BG") {
			return !errors.Is(err, errNotRegular)
		}
		empty = empty && strings.TrimSpace(line.Text) == ""
	}
	return empty
}

// puzzleWords matches a one-line position, or a key that only a puzzle would have.
var puzzleWords = pattern(`(?i)(?:^|["'{\[,-])\s*(?:` +
	`(?:to[-_ ]?move|win[-_ ]?in|table|simple|advanced|avanc\pL+)["' ]*:|variant["' ]*:["' ]*(?:simple|advanced|avanc)|position["' ]*:["' ]*\pL+ ?:)`)

var digits = pattern(`\d+`)

// SortNames puts the names of files in order, with numbers as numbers: 2.yaml before 10.yaml.
func SortNames(names []string) {
	keys := map[string]string{}
	for _, name := range names {
		keys[name] = digits().ReplaceAllStringFunc(norm.NFD.String(name), func(number string) string {
			number = strings.TrimLeft(number, "0")
			return "0" + string(rune(len(number))) + number // a longer number is greater
		})
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(cmp.Compare(keys[a], keys[b]), cmp.Compare(a, b)) })
}

// Puzzles yields the puzzles of all of Files, in order, as [Read] does.
func (f Folder) Puzzles(options ReadOptions) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		for _, name := range f.Files {
			file := OpenIn(f.fsys, name)
			for p, err := range Read(name, file, options) {
				if !yield(p, err) {
					_ = file.Close()
					return
				}
			}
			_ = file.Close()
		}
	}
}

var errNotRegular = locale.Error("packfile.irregular")

// OpenIn opens a file of a folder. If it cannot, reading gives the error. It refuses
// a pipe or a device, on which a reader could wait for ever.
func OpenIn(fsys fs.FS, name string) io.ReadCloser {
	if info, err := fs.Stat(fsys, name); err == nil && !info.Mode().IsRegular() {
		return unopened{errNotRegular}
	}
	file, err := fsys.Open(name)
	if err != nil {
		return unopened{text.WithoutPath(err)}
	}
	return file
}

type unopened struct{ why error }

func (u unopened) Read([]byte) (int, error) { return 0, u.why }
func (u unopened) Close() error             { return nil }
