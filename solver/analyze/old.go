package analyze

// The names that callers are moving from.
var (
	GradeFully = Grade
	AllThemes  = Themes
)

// FullGrading is Grading.
type FullGrading = Grading
