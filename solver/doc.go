// Package solver finds forced wins, their keys and their level of uniqueness, and
// checks what puzzle files claim.
//
// [Solve] and [Check] answer one question with the SAT engine. A [Solver] answers
// many, takes [Options], and keeps what it has proved for later questions.
//
// Every function stops when its context ends, and returns the context's error.
// What was left undecided is then reported as [Unknown], never as "no win".
package solver
