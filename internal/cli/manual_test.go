//go:build unix

package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const top = "../.."

var codeBlock = regexp.MustCompile("(?ms)^```(sh|console)\n(.*?)^```$")

// TestTheManualsCommands runs the commands of each page in order, in an empty folder.
// Those of an sh block must succeed. Those of a console block must print what is
// shown, where … stands for any text; "cat FILE" makes the file that it shows.
func TestTheManualsCommands(t *testing.T) {
	for _, page := range []string{"README.md", "docs/commands.md"} {
		content, err := os.ReadFile(filepath.Join(top, page))
		must(t, err)
		blocks, dir := codeBlock.FindAllStringSubmatch(string(content), -1), t.TempDir()
		if len(blocks) == 0 {
			t.Errorf("%s has no commands", page)
		}
		for _, block := range blocks {
			if block[1] == "sh" {
				runLines(t, dir, block[2])
			} else {
				runTranscript(t, dir, block[2])
			}
		}
	}
}

func runShell(t *testing.T, dir, line string) (output string, code int) {
	cmd := patient(t, "sh", "-c", strings.Replace(line, "go run ./cmd/fivefive", program, 1))
	cmd.Dir = dir
	printed, err := cmd.CombinedOutput()
	code, err = exitCode(err)
	must(t, err)
	return string(printed), code
}

func runLines(t *testing.T, dir, lines string) {
	for line := range strings.Lines(lines) {
		if strings.HasPrefix(line, "go test ") {
			continue // it is what is running
		}
		if output, code := runShell(t, dir, line); code != 0 {
			t.Errorf("%sexit %d\n%s", line, code, output)
		}
	}
}

func runTranscript(t *testing.T, dir, transcript string) {
	for _, step := range regexp.MustCompile(`(?m)^\$ `).Split(transcript, -1)[1:] {
		line, want, _ := strings.Cut(step, "\n")
		if name, found := strings.CutPrefix(line, "cat "); found {
			must(t, os.WriteFile(filepath.Join(dir, name), []byte(want), 0o666))
			continue
		}
		pattern := regexp.MustCompile(`(?s)^` + strings.ReplaceAll(regexp.QuoteMeta(want), "…", ".*") + `$`)
		if got, _ := runShell(t, dir, line); !pattern.MatchString(got) {
			t.Errorf("$ %s\n%sbut the manual has:\n%s", line, got, want)
		}
	}
}

func TestTheManualsLinks(t *testing.T) {
	pages, err := filepath.Glob(filepath.Join(top, "docs", "*.md"))
	must(t, err)
	link := regexp.MustCompile(`\]\(([^):#]*)(#[^)]*)?\)`)
	for _, page := range append(pages, filepath.Join(top, "README.md")) {
		content, err := os.ReadFile(page)
		must(t, err)
		for _, found := range link.FindAllStringSubmatch(string(content), -1) {
			target := page
			if found[1] != "" {
				target = filepath.Join(filepath.Dir(page), found[1])
			}
			if _, err := os.Stat(target); err != nil || found[2] != "" && !anchors(t, target)[found[2]] {
				t.Errorf("%s: %s%s leads nowhere", page, found[1], found[2])
			}
		}
	}
}

// anchors returns the names that GitHub gives to a page's headings.
func anchors(t *testing.T, page string) map[string]bool {
	content, err := os.ReadFile(page)
	must(t, err)
	names, punctuation := map[string]bool{}, regexp.MustCompile(`[^\pL\pN _-]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(string(content), -1) {
		names["#"+strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-")] = true
	}
	return names
}
