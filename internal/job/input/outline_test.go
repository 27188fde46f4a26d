package input

import (
	"fmt"
	"slices"
	"testing"
)

func TestOutline(t *testing.T) {
	inFolder(t, map[string]string{
		"shelf/a/pack.yaml": "title: >\n  First\n  steps\nauthor: The club\nintroduction: Hello\npuzzles: [1.yaml, 2.yaml, 3.yaml]\n" +
			"chapters: [{title: Blocks, introduction: Stop, first: 2.yaml, translations: {fr: {title: Parades}}}]",
		"shelf/a/1.yaml": one, "shelf/a/2.yaml": one, "shelf/a/3.yaml": one,
		"shelf/b/pack.yaml": "title: More", "shelf/b/1.yaml": two,
	})
	for arg, want := range map[string]string{
		"shelf/a": "{{First steps The club Hello} [{{  } 0 1} {{Parades  Stop} 1 2}]}",
		"shelf/b": "{{More  } []}",
		"shelf":   "{{  } [{{First steps The club Hello} 0 1} {{First steps – Parades The club Stop} 1 2} {{More  } 3 1}]}",
		one:       "{{  } []}",
	} {
		items := slices.Collect(Items(t.Context(), []string{arg}, Options{}))
		if got := fmt.Sprint(OutlineOf(items, "fr")); got != want {
			t.Errorf("%s:\n got %s\nwant %s", arg, got, want)
		}
	}
}
