// Command benchmark times the search, the SAT engine, the exhaustive solver and DepQBF
// side by side on seeded positions, checks that they agree, and prints a Markdown table.
//
//	go run ./internal/dev/benchmark [-seed 1] [-cap 5s] [-only advanced-moving] [-list]
//	go run ./internal/dev/benchmark -agree 100000
//	go run ./internal/dev/benchmark -around 10
//	go run ./internal/dev/benchmark -year 365
//
// sets.go draws the positions, and measure.go times them. agree.go holds the two engines
// against each other, around.go measures how often a sketch is filled in, and year.go
// times a long plan.
package main
