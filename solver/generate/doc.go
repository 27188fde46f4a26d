// Package generate finds, polishes and proves puzzles. Each is graded, and given a legal
// game that reaches it; no two in a pack are alike. The same release and [Options] give
// the same puzzles, whatever the engine, the number of jobs or the speed of the machine.
//
// Work comes in numbered units. A unit has its own random stream, and spends a counted
// effort of search on one puzzle. Units run side by side, but their finds are taken in a
// fixed order, and only those that join the pack are proved with the user's engine.
//
//	what is asked   options.go declares the options, flags.go their text, values.go their
//	                types, plan.go a list of them, and possible.go what cannot be met
//	a run           run.go shares out the units of unit.go and games.go; effort.go counts
//	the pack        select.go takes finds into the slots of slot.go; alike*.go tells repeats,
//	                order.go sorts, and shortfall.go says what to loosen
//	one unit        style.go picks a kind of position; hunt.go, sample.go and deepen.go make a
//	                draft; climb.go changes it (scratch.go) towards the qualities of objective.go
//	one draft       judge.go weighs it, with duals.go, economy.go and the questions of ask.go
//	a composer's    polish*.go mends a puzzle, and around*.go fills in a sketch
//	the proof       prove.go checks a puzzle and fills it in; prove_play.go does less, for play
package generate
