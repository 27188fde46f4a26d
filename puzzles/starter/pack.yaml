format: 1
title: First steps
generator: "0.1.0"
seed: 1
options:
  count: 20
  difficulty: 1-2
  phase: placing
  unique: line
  variant: simple
  win_in: 1-3
  without_theme: "double-move,last-tile,split"
puzzles:
  - bdstnjkpg6gc.yaml
  - dsgkz7e67aca.yaml
  - n9jgrbn0ay33.yaml
  - qmjhsbnpbzzy.yaml
  - vrvvqv8qest3.yaml
  - w5stxdxpan0s.yaml
  - zzsp7p7fqedw.yaml
  - zggwn2scr2a0.yaml
  - qtfdyvq0156j.yaml
  - pssmpf7h2wg2.yaml
  - 3wfzn5bsswfm.yaml
  - 6ef49wkf3k4w.yaml
  - nb72ryk5v76j.yaml
  - k329cp3nd1rj.yaml
  - nzx0460fpe1r.yaml
  - vh686ecz0f4x.yaml
  - yxwv7tjrpdk7.yaml
  - 3cjazhfw95em.yaml
  - f8npjvdkm509.yaml
  - jm6djwegaqsm.yaml
