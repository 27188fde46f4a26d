format: 1
title: "Advanced rule: wins in four"
generator: "0.1.0"
seed: 55
options:
  count: 4
  exclude: "advanced-placing,advanced-moving"
  excluded: 130 puzzles 50efb7be5a63
  phase: placing
  unique: line
  variant: advanced
  win_in: 4
puzzles:
  - 30bszk1xy3rp.yaml
  - 9s7x2h3923qn.yaml
  - ecgagtnj83w1.yaml
  - p9n5c5myqg95.yaml
