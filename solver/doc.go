// Package solver finds forced wins and saves, gives the value of every move, reviews
// played games, and checks what puzzle files claim.
//
// [Solve], [Check], [Analyze] and [Review] answer one question with the SAT engine. A
// [Solver] answers many, takes [Options], and keeps what it has proved for later
// questions. It also has [Solver.FindSave] and [Solver.Tree].
//
// Every function stops when its context ends, and returns the context's error.
// What was left undecided is then reported as [Unknown], never as "no win".
package solver
