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
        layer-text:
          files: ["!$test", "${base-path}/sat/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/text}, {pkg: github.com/fivefive-puzzles/fivefive/internal/locale}, {pkg: github.com/fivefive-puzzles/fivefive/internal/batch}]
        layer-puzzle:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/puzzle$}]
        layer-puzzles:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/puzzles}]
        layer-tactics:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle,puzzles}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/tactics}]
        layer-record:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle,puzzles,internal/tactics}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/record}]
        layer-encode:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle,puzzles,internal/tactics,internal/record}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/encode}]
        layer-search:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle,puzzles,internal/tactics,internal/record,encode}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/solver/search}]
        layer-solver:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle,puzzles,internal/tactics,internal/record,encode,solver/search}/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/solver$}]
        layer-analyze:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle,puzzles,internal/tactics,internal/record,encode,solver/search}/**", "${base-path}/solver/*.go"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/solver/analyze}]
        layer-generate:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle,puzzles,internal/tactics,internal/record,encode,solver/search,solver/analyze}/**", "${base-path}/solver/*.go"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/solver/generate}]
        layer-pack:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle,puzzles,internal/tactics,internal/record,encode,solver/search,solver/analyze,solver/generate}/**", "${base-path}/solver/*.go"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/pack}]
        layer-play:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle,puzzles,internal/tactics,internal/record,encode,solver/search,solver/analyze,solver/generate,internal/pack}/**", "${base-path}/solver/*.go"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/play}]
        layer-draw:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle,puzzles,internal/tactics,internal/record,encode,solver/search,solver/analyze,solver/generate,internal/pack,internal/play}/**", "${base-path}/solver/*.go"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/draw}, {pkg: github.com/fivefive-puzzles/fivefive/internal/explain}]
        layer-export:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle,puzzles,internal/tactics,internal/record,encode,solver/search,solver/analyze,solver/generate,internal/pack,internal/play,internal/draw,internal/explain}/**", "${base-path}/solver/*.go"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/export}]
        layer-job:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle,puzzles,internal/tactics,internal/record,encode,solver/search,solver/analyze,solver/generate,internal/pack,internal/play,internal/draw,internal/explain,internal/export}/**", "${base-path}/solver/*.go"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/job}]
        layer-server:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle,puzzles,internal/tactics,internal/record,encode,solver/search,solver/analyze,solver/generate,internal/pack,internal/play,internal/draw,internal/explain,internal/export,internal/job}/**", "${base-path}/solver/*.go"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/server}]
        layer-cli:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle,puzzles,internal/tactics,internal/record,encode,solver/search,solver/analyze,solver/generate,internal/pack,internal/play,internal/draw,internal/explain,internal/export,internal/job,internal/server}/**", "${base-path}/solver/*.go"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/cli}]
        layer-dev:
          files: ["!$test", "${base-path}/{sat,internal/text,internal/locale,internal/batch,puzzle,puzzles,internal/tactics,internal/record,encode,solver/search,solver/analyze,solver/generate,internal/pack,internal/play,internal/draw,internal/explain,internal/export,internal/job,internal/server,internal/cli}/**", "${base-path}/solver/*.go"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/internal/dev}]
        the-engines-share-only-the-rules:
          files: ["!$test", "${base-path}/solver/search/**"]
          deny: [{pkg: github.com/fivefive-puzzles/fivefive/sat}, {pkg: github.com/fivefive-puzzles/fivefive/encode}]
        formulas-take-only-the-rules:
          files: ["!$test", "${base-path}/encode/**"]
          allow: [$gostd, github.com/fivefive-puzzles/fivefive/puzzle$, github.com/fivefive-puzzles/fivefive/sat$]
        the-oracle-takes-only-the-rules:
          files: ["!$test", "${base-path}/internal/dev/exhaustive/**"]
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
