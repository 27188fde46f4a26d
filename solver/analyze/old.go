package analyze

// AllThemes is Themes, for a caller that has not moved yet.
var AllThemes = Themes
