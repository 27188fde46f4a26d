// Package testpos gives positions to the tests of every package. vectors.go and wins.go read
// the conformance vectors, random.go and shapes.go make seeded positions, and rounds.go says
// how many to try.
package testpos
