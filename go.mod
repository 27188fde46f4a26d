module github.com/fivefive-puzzles/fivefive

go 1.26.8

require (
	golang.org/x/sync v0.25.0
	golang.org/x/text v0.45.0
	gopkg.in/yaml.v3 v3.0.1
)
