// Package solver finds and proves forced wins and saves, gives the value of every move,
// reviews played games, and checks what puzzle files claim.
//
// [Solve], [Check], [Analyze] and [Review] answer one question with the engine [Auto]. A
// [Solver] answers many, takes [Options], and keeps what it has proved for later questions.
// Every function stops when its context ends, and returns the context's error. What was
// left undecided is then reported as [Unknown], never as "no win".
//
// The SAT engine:
//
//	sat_engine.go   proves the moves that the search hints at, and that there is no other
//	sat_cover.go    divides a claim among formulas
//	sat_refine.go   the loop that makes one formula unsatisfiable
//	certificate.go  the claims of the formulas
//
// The questions, over either engine:
//
//	solver.go       the options, and the one question that all others are built on
//	inquiry.go      a run of questions with one error, on which the rest is written
//	verdict.go      which engine proves a verdict
//	solve.go        the shortest win and its keys
//	mainline.go     the one line that is printed
//	unique.go       levels of uniqueness, and duals
//	save.go         saves
//	check.go        a puzzle's soundness: its claims and its flaws
//	reading.go      the verdict under the other reading of the lone tile
//	value.go        the value of each move
//	review.go       the marks of a played game
//	defend.go       threats, the best defence and best play
//	tree.go         an answer to every defence, planned in tree_planner.go
package solver
