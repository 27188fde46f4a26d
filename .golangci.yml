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
    nolintlint:
      require-explanation: true
      require-specific: true

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
