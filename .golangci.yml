version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - intrange
    - nolintlint
    - predeclared
    - unconvert
    - usetesting
    - wastedassign
  settings:
    depguard:
      rules:
        only-sat-imports-gini:
          files: ["!**/sat/**"]
          deny:
            - pkg: github.com/go-air/gini
              desc: its traps are fenced in by package sat
        only-the-command-imports-cli:
          files: ["!**/internal/cli/**"]
          deny:
            - pkg: github.com/urfave/cli
              desc: its traps are fenced in by internal/cli
        # The order of the layout in docs/development.md. Each rule keeps one layer out of
        # the files of all the layers before it. Tests may import anything.
        layer-base:
          files: ["!$test", "${base-path}/sat/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/base}]
        layer-puzzle:
          files: ["!$test", "${base-path}/sat/**", "${base-path}/internal/base/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/puzzle$}]
        layer-puzzles:
          files: ["!$test", "${base-path}/{sat,puzzle}/**", "${base-path}/internal/base/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/puzzles}]
        layer-game:
          files: ["!$test", "${base-path}/{sat,puzzle,puzzles}/**", "${base-path}/internal/base/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/game}]
        layer-engine:
          files: ["!$test", "${base-path}/{sat,puzzle,puzzles}/**", "${base-path}/internal/{base,game}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/engine}]
        layer-encode:
          files: ["!$test", "${base-path}/{sat,puzzle,puzzles}/**", "${base-path}/internal/{base,game,engine}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/encode}]
        layer-search:
          files: ["!$test", "${base-path}/{sat,puzzle,puzzles,encode}/**", "${base-path}/internal/{base,game,engine}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/solver/search}]
        layer-solver:
          files: ["!$test", "${base-path}/{sat,puzzle,puzzles,encode,solver/search}/**", "${base-path}/internal/{base,game,engine}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/solver$}]
        layer-tactics:
          files: ["!$test", "${base-path}/{sat,puzzle,puzzles,encode,solver/search}/**", "${base-path}/solver/*.go", "${base-path}/internal/{base,game,engine}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/tactics}]
        layer-grading:
          files: ["!$test", "${base-path}/{sat,puzzle,puzzles,encode,solver/search}/**", "${base-path}/solver/*.go", "${base-path}/internal/{base,game,engine,tactics}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/grading}, {pkg: github.com/fivefive-puzzles/fivefive/solver/analyze}]
        layer-author:
          files: ["!$test", "${base-path}/{sat,puzzle,puzzles,encode,solver/search,solver/analyze}/**", "${base-path}/solver/*.go", "${base-path}/internal/{base,game,engine,tactics,grading}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/author}]
        layer-generate:
          files: ["!$test", "${base-path}/{sat,puzzle,puzzles,encode,solver/search,solver/analyze}/**", "${base-path}/solver/*.go", "${base-path}/internal/{base,game,engine,tactics,grading,author}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/solver/generate}]
        layer-study:
          files: ["!$test", "${base-path}/{sat,puzzle,puzzles,encode,solver/search,solver/analyze,solver/generate}/**", "${base-path}/solver/*.go", "${base-path}/internal/{base,game,engine,tactics,grading,author}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/study}]
        layer-export:
          files: ["!$test", "${base-path}/{sat,puzzle,puzzles,encode,solver/search,solver/analyze,solver/generate}/**", "${base-path}/solver/*.go", "${base-path}/internal/{base,game,engine,tactics,grading,author,study}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/export}]
        layer-job:
          files: ["!$test", "${base-path}/{sat,puzzle,puzzles,encode,solver/search,solver/analyze,solver/generate}/**", "${base-path}/solver/*.go", "${base-path}/internal/{base,game,engine,tactics,grading,author,study,export}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/job}]
        layer-server:
          files: ["!$test", "${base-path}/{sat,puzzle,puzzles,encode,solver/search,solver/analyze,solver/generate}/**", "${base-path}/solver/*.go", "${base-path}/internal/{base,game,engine,tactics,grading,author,study,export,job}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/server}]
        layer-cli:
          files: ["!$test", "${base-path}/{sat,puzzle,puzzles,encode,solver/search,solver/analyze,solver/generate}/**", "${base-path}/solver/*.go", "${base-path}/internal/{base,game,engine,tactics,grading,author,study,export,job,server}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/cli}]
        layer-dev:
          files: ["!$test", "${base-path}/{sat,puzzle,puzzles,encode,solver/search,solver/analyze,solver/generate,cmd}/**", "${base-path}/solver/*.go", "${base-path}/internal/{base,game,engine,tactics,grading,author,study,export,job,server,cli}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/dev}]
        search-is-a-second-opinion:
          files: ["!$test", "${base-path}/solver/search/**"]
          allow: [$gostd, github.com/fivefive-puzzles/fivefive/puzzle$]
    nolintlint:
      require-explanation: true
      require-specific: true

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
