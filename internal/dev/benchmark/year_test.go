package main

import (
	"strings"
	"testing"
)

func TestTheYearHasARow(t *testing.T) {
	var out strings.Builder
	if err := timeYear(t.Context(), &out, 2); err != nil || !strings.Contains(out.String(), "\n| 2 | ") {
		t.Errorf("%q, %v", out.String(), err)
	}
}
