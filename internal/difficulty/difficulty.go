// Package difficulty forwards to package grading.
package difficulty

import "github.com/fivefive-puzzles/fivefive/internal/grading"

// Max is grading.Max.
const Max = grading.Max

// Bounds is grading.Bounds.
func Bounds(n int) (least, most int) { return grading.Bounds(n) }
