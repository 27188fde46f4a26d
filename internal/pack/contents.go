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

// Into returns the pack with this list and these chapters.
func (c Contents) Into(pack puzzle.Pack) puzzle.Pack {
	pack.Puzzles, pack.Chapters = c.Files(), nil
	for _, part := range c[1:] {
		if part.Chapter.First = ""; len(part.Files) > 0 {
			part.Chapter.First = part.Files[0]
		}
		pack.Chapters = append(pack.Chapters, part.Chapter)
	}
	return pack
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

func (c Contents) holds(file string) bool {
	part, _ := c.Find(file)
	return part >= 0
}

// titled returns the first part with a title, which is "" for part 0, or -1.
func (c Contents) titled(title string) int {
	return slices.IndexFunc(c, func(part Part) bool { return sameName(part.Chapter.Title, title) })
}

// unlist takes files out. A chapter that they leave empty stays.
func (c Contents) unlist(files []string) {
	going := setOf(files)
	for i := range c {
		c[i].Files = slices.DeleteFunc(c[i].Files, func(file string) bool { return going[file] })
	}
}

// insertAfter puts a file after another in a part, or at its start if the part lacks that one.
func (c Contents) insertAfter(part int, after, file string) {
	c[part].Files = slices.Insert(c[part].Files, slices.Index(c[part].Files, after)+1, file)
}

// split starts a chapter at a place in a part.
func (c *Contents) split(part, at int, chapter puzzle.Chapter) {
	files := (*c)[part].Files
	(*c)[part].Files = slices.Clone(files[:at])
	*c = slices.Insert(*c, part+1, Part{chapter, files[at:]})
}

// join ends a chapter, whose files join the part before it.
func (c *Contents) join(part int) {
	(*c)[part-1].Files = slices.Concat((*c)[part-1].Files, (*c)[part].Files)
	*c = slices.Delete(*c, part, part+1)
}

func setOf(names []string) map[string]bool {
	set := map[string]bool{}
	for _, name := range names {
		set[name] = true
	}
	return set
}
