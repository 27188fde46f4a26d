format: 1
title: First steps
generator: "0.1.0"
seed: 55
options:
  count: 20
  difficulty: 1-3
  phase: placing
  unique: line
  variant: simple
  win_in: 2-3
  without_theme: "double-move,last-tile,quiet-key,split"
puzzles:
  - xj0fkkk3qfvn.yaml
  - 82yz4d6hvmyh.yaml
  - a819dsmgjwzf.yaml
  - bj5hmxqb2crb.yaml
  - hesqp213yagx.yaml
  - q0kj471w8k8q.yaml
  - gq3rs9mj0cbx.yaml
  - kx37fes18ev7.yaml
  - 74tybehtz56t.yaml
  - 4zazqf67fjwm.yaml
  - 8wfqkqva3z4n.yaml
  - t0eryhw4fqdw.yaml
  - szayerc42vkd.yaml
  - tzjt8rxccftm.yaml
  - 6gc5vgxqhyhx.yaml
  - gmgh0fm0kjwf.yaml
  - r7530fbcwhfg.yaml
  - 635ckbat1700.yaml
  - rfm3y14yaemr.yaml
  - pqc6y3m9003d.yaml
