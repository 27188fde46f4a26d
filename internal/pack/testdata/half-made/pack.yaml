format: 1
title: "Win in 3, simple rule, placing phase"
generator: "0.2.0"
seed: 1
options:
  count: 6
  phase: placing
  unique: line
  variant: simple
  win_in: 3
unfinished: true
puzzles:
  - xwgmkph9sezy.yaml
  - 0mrtm0bpdhjb.yaml
  - b6aht8yrf744.yaml
