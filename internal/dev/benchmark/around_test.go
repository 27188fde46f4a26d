package main

import (
	"strings"
	"testing"
)

func TestAroundHasARowForEachPack(t *testing.T) {
	var out strings.Builder
	if err := around(t.Context(), &out, 0); err != nil || strings.Count(out.String(), "| 0 of 0 | 0.0 | 0 of 0 | 0.0 |") != 4 {
		t.Errorf("%s%v", &out, err)
	}
}
