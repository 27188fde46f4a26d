format: 1
title: "Simple rule: making room"
generator: "0.1.0"
seed: 55
options:
  count: 6
  exclude: simple-moving
  excluded: 60 puzzles 04c223964be1
  phase: moving
  theme: clearance
  unique: line
  variant: simple
  win_in: 2
puzzles:
  - a9hzh1ssy4xv.yaml
  - 9nzhg8cajj4v.yaml
  - fj4knw981xy2.yaml
  - qghg93wjsde1.yaml
  - 4k4ac9ygry72.yaml
  - e3hyv4adwah2.yaml
