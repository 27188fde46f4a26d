// Package testexec finds outside programs (program.go), and runs SAT and QBF solvers
// (decide.go), for the tests and the benchmark.
package testexec
