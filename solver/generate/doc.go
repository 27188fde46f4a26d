// Package generate finds, polishes and proves puzzles. Each is graded, and given a legal
// game that reaches it; no two in a pack are alike. The same release and [Options] give
// the same puzzles, whatever the engine, the number of jobs or the speed of the machine.
//
// Work comes in numbered units. A unit has its own random stream, and spends a counted
// effort of search on one puzzle. Units run side by side, but their finds are taken in a
// fixed order, and only those that join the pack are proved with the user's engine.
//
//	what is asked   options.go declares the options, flags.go their values and their
//	                text, plan.go a list of them, and possible.go what cannot be met
//	a run           run.go shares out the units: hunts, or the positions of played games
//	the pack        select.go takes finds into the slots of slot.go; alike.go tells repeats
//	one hunt        style.go picks a kind of position; hunt.go or sketch.go makes a draft;
//	                climb.go changes it (scratch.go) towards the qualities of objective.go
//	one draft       judge.go weighs it, with its duals, by the counted questions of ask.go
//	a composer's    polish.go proposes versions, from the small changes of mend.go
//	the proof       prove.go checks a puzzle, and fills it in
package generate
