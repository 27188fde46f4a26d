format: 1
title: "Advanced rule: losing by having to move"
generator: "0.1.0"
seed: 55
options:
  count: 6
  exclude: "advanced-placing,advanced-moving,advanced-deep"
  excluded: 134 puzzles 0350f5fc89e2
  phase: moving
  theme: zugzwang
  unique: line
  variant: advanced
  win_in: 3
puzzles:
  - 5b53a0vg2j7s.yaml
  - qknj55k6g9ch.yaml
  - z7v7sjdq4b1y.yaml
  - 1qbrvvfq8ak0.yaml
  - x6sc86tv21gh.yaml
  - 4htww6p2cfxj.yaml
