package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"github.com/fivefive-puzzles/fivefive/internal/job"
	"github.com/fivefive-puzzles/fivefive/internal/pack"
	"github.com/fivefive-puzzles/fivefive/internal/text"
)

// intakeFlags are the flags of the commands that take puzzles into a pack.
type intakeFlags struct {
	in      inputFlags
	filters filterFlags
	solving solveFlags
	intake  job.Intake
	asJSON  bool
}

func (f *intakeFlags) flags() []cli.Flag {
	unique := levelFlag("the least `LEVEL`: key, line or strict", &f.intake.Check.Unique)
	unique.DefaultText = "the file's unique, else line"
	return slices.Concat([]cli.Flag{
		unique,
		maxFlag(&f.intake.Check.Max),
		boolFlag("varied", "also leave out what is too like an earlier puzzle", &f.intake.Varied),
	}, f.filters.flags(), f.solving.flags(), f.in.flags())
}

// settle returns the intake of the command's inputs, which prints what becomes of each.
func (f *intakeFlags) settle(r *run, asJSON bool) (_ job.Intake, err error) {
	f.asJSON = asJSON
	// The intake counts, not the filter, so that what is left out is made up for.
	f.intake.Count, f.filters.filter.Count, f.filters.filter.Max = f.filters.filter.Count, 0, f.intake.Check.Max
	intake := f.intake
	if intake.Items, err = f.in.items(r); err != nil {
		return intake, err
	}
	intake.Items, err = f.filters.choose(r, intake.Items, &f.solving)
	intake.Taken = func(entry job.PackEntry) { printEntry(r, entry, asJSON) }
	intake.Refused = func(item pack.Item, err error) { printAnswer(r, job.Answer[any]{Item: item, Err: err}, asJSON) }
	intake.LeftOut = func(item pack.Item, why job.LeftOut) {
		r.raise(map[string]status{job.LeftOutUnknown: exitUndecided, job.LeftOutUnsound: exitFlaw}[why.Reason])
		if asJSON {
			r.printJSON(why)
		} else {
			r.out.Printf("%s\n", text.Printable(r.say.Say("pack.left-out."+why.Reason, "name", labelIn(r.say, item), "why", r.say.Tell(why.Why))))
		}
	}
	return intake, err
}

// conclude says what a pack now holds, or else that it is unchanged.
func (f *intakeFlags) conclude(r *run, folder string, tally job.Tally, err error) error {
	switch {
	case err != nil:
	case tally.Taken+tally.LeftOut == 0:
		r.raise(exitFlaw) // the filters or the errors have said why
	case !tally.Written && tally.Puzzles == 0:
		r.note(r.say.Say("pack.unwritten"))
	case !tally.Written:
		r.note(r.say.Say("pack.unchanged", "folder", folder))
	case !f.asJSON:
		r.out.Printf("%s\n", r.say.Say("pack.holds-but", "folder", text.Printable(folder), "n", tally.Puzzles, "left", tally.LeftOut))
	}
	if tally.Written && tally.Taken < f.intake.Count {
		r.note(r.say.Say("pack.short", "count", f.intake.Count, "taken", tally.Taken))
	}
	return err
}
