package puzzle

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"iter"
	"path"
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
	folder := Folder{fsys: fsys}
	var candidates []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case IsPackFile(name) && folder.Pack != nil:
			return Folder{}, inFile(name, faultAt(0, CodeAmbiguous, locale.Error("packfile.two-files")))
		case IsPackFile(name):
			if folder.Pack, err = openPack(fsys, name); err != nil {
				return Folder{}, err
			}
		case hasPuzzleName(name):
			candidates = append(candidates, name)
		}
	}
	folder.sort(candidates)
	return folder, nil
}

// IsPackFile reports whether a file's name, without its folder, is pack.yaml or pack.yml in any letter case.
func IsPackFile(name string) bool {
	return strings.EqualFold(name, PackFile) || strings.EqualFold(name, "pack.yml")
}

func openPack(fsys fs.FS, name string) (*Pack, error) {
	file, err := openRegular(fsys, name)
	if err != nil {
		return nil, inFile(name, err)
	}
	defer func() { _ = file.Close() }()
	p, err := ReadPack(name, file)
	return &p, err
}

var errNotRegular = locale.Error("packfile.irregular")

// openRegular refuses a pipe or a device, on which Open or Read could wait for ever.
func openRegular(fsys fs.FS, name string) (fs.File, error) {
	if info, err := fs.Stat(fsys, name); err == nil && !info.Mode().IsRegular() {
		return nil, errNotRegular
	}
	file, err := fsys.Open(name)
	return file, text.WithoutPath(err)
}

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

// sort fills Files, Missing and Unlisted.
func (f *Folder) sort(candidates []string) {
	listed, others := map[string]bool{}, &f.Files
	if f.Pack != nil && f.Pack.Puzzles != nil {
		for i := range f.Pack.Chapters {
			f.respell(&f.Pack.Chapters[i].First)
		}
		for i := range f.Pack.Puzzles {
			to := &f.Missing
			if f.respell(&f.Pack.Puzzles[i]) {
				to = &f.Files
			}
			*to, listed[norm.NFC.String(f.Pack.Puzzles[i])] = append(*to, f.Pack.Puzzles[i]), true
		}
		others = &f.Unlisted
	}
	SortNames(candidates)
	for _, name := range candidates {
		if !listed[norm.NFC.String(name)] && mayHoldPuzzles(f.fsys, name) {
			*others = append(*others, name)
		}
	}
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

func hasPuzzleName(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return (extension == ".yaml" || extension == ".yml" || extension == ".json") &&
		!strings.HasPrefix(name, ".") && !strings.HasPrefix(name, "~$")
}

// mayHoldPuzzles is false for a file such as package.json, in which no line has a
// puzzle's key, a position or a row. A file that is empty or unreadable may be a
// damaged puzzle, so it is kept, for its reader to report.
func mayHoldPuzzles(fsys fs.FS, name string) bool {
	file, err := openRegular(fsys, name)
	if err != nil {
		return !errors.Is(err, errNotRegular)
	}
	defer func() { _ = file.Close() }()
	empty := true
	for line, err := range text.Lines(io.LimitReader(file, 2*text.MaxBytes)) {
		words := content(line)
		if err != nil || puzzleWords().MatchString(words) || isDrawn(words) && strings.ContainsAny(words, "BG") {
			return true
		}
		empty = empty && strings.TrimSpace(line.Text) == ""
	}
	return empty
}

// puzzleWords matches a one-line position, or a key that only a puzzle would have.
var puzzleWords = pattern(`(?i)(?:^|["'{\[,-])\s*(?:` +
	`(?:to[-_ ]?move|win[-_ ]?in|table|simple|advanced|avanc\pL+)["' ]*:|variant["' ]*:["' ]*(?:simple|advanced|avanc)|position["' ]*:["' ]*\pL+ ?:)`)

// Puzzles yields the puzzles of all of Files, in order, as [Read] does.
func (f Folder) Puzzles(options ReadOptions) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		for _, name := range f.Files {
			if !f.readFile(name, options, yield) {
				return
			}
		}
	}
}

func (f Folder) readFile(name string, options ReadOptions, yield func(Puzzle, error) bool) bool {
	file, err := openRegular(f.fsys, name)
	if err != nil {
		return yield(Puzzle{}, inFile(name, err))
	}
	defer func() { _ = file.Close() }()
	for p, err := range Read(name, file, options) {
		if !yield(p, err) {
			return false
		}
	}
	return true
}
