package pack

import (
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
)

// Part is a chapter with its files, in order.
type Part struct {
	Chapter puzzle.Chapter
	Files   []string
}

// Contents is a pack's list of files, cut at its chapters. Part n is chapter n, and
// part 0 holds the files that come before any chapter.
type Contents []Part

// ContentsOf returns the contents of a pack.
func ContentsOf(pack puzzle.Pack) Contents {
	contents, opens := Contents{{}}, map[string]int{}
	for i, chapter := range pack.Chapters {
		contents, opens[chapter.First] = append(contents, Part{Chapter: chapter}), i+1
	}
	part := 0
	for _, file := range pack.Puzzles {
		part = max(part, opens[file])
		contents[part].Files = append(contents[part].Files, file)
	}
	return contents
}

// Into makes these the list and the chapters of a pack.
func (c Contents) Into(pack *puzzle.Pack) {
	pack.Puzzles, pack.Chapters = c.Files(), nil
	for _, part := range c[1:] {
		if part.Chapter.First = ""; len(part.Files) > 0 {
			part.Chapter.First = part.Files[0]
		}
		pack.Chapters = append(pack.Chapters, part.Chapter)
	}
}

// Files returns all the files, in order. It is never nil.
func (c Contents) Files() []string {
	files := []string{}
	for _, part := range c {
		files = append(files, part.Files...)
	}
	return files
}

// Find returns the part that holds a file, and the file's place in it, or -1 and -1.
func (c Contents) Find(file string) (part, at int) {
	for part := range c {
		if at := slices.Index(c[part].Files, file); at >= 0 {
			return part, at
		}
	}
	return -1, -1
}

// Remove takes files out. A chapter that they leave empty stays.
func (c Contents) Remove(files []string) {
	going := map[string]bool{}
	for _, file := range files {
		going[file] = true
	}
	for i := range c {
		c[i].Files = slices.DeleteFunc(c[i].Files, func(file string) bool { return going[file] })
	}
}

// Insert puts files at a place in a part.
func (c Contents) Insert(part, at int, files []string) {
	c[part].Files = slices.Insert(c[part].Files, at, files...)
}

// Split starts a new chapter at a place in a part. It becomes part+1.
func (c *Contents) Split(part, at int, chapter puzzle.Chapter) {
	files := (*c)[part].Files
	(*c)[part].Files = slices.Clone(files[:at])
	*c = slices.Insert(*c, part+1, Part{chapter, files[at:]})
}

// Join ends a chapter, whose files join the part before it.
func (c *Contents) Join(part int) {
	c.Insert(part-1, len((*c)[part-1].Files), (*c)[part].Files)
	*c = slices.Delete(*c, part, part+1)
}
