format: 1
title: Samples of format 1
generator: "0.1.0"
seed: 18446744073709551615
options:
  count: 4
  win_in: 2-3
note: Every later version must read these files as they are
unfinished: true
x-club: Five in a row
puzzles:
  - simple.yaml
  - advanced.yaml
  - other-tiles.yaml
