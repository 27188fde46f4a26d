// Package grid holds the four directions in which a line of cells can run.
package puzzle

// Directions holds the step along each direction, in the order of the strokes: h, v, d, u.
// A step converts to a puzzle.Cell.
var Directions = [4]struct{ Col, Row int }{{1, 0}, {0, 1}, {1, 1}, {1, -1}}
