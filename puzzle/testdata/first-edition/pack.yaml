format: 1
title: "Simple rule: wins in six"
generator: "0.1.0"
seed: 55
options:
  count: 3
  exclude: simple-placing
  excluded: 100 puzzles ce6eb9b6cf7e
  phase: placing
  unique: line
  variant: simple
  win_in: 6
puzzles:
  - e43gvy1sws62.yaml
  - jxkwmtrzgpph.yaml
  - xneatyywpw7b.yaml
