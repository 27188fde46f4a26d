// Package testpos gives positions to the tests of every package. vectors.go reads the
// conformance vectors, and random.go and shapes.go make seeded positions.
package testpos
