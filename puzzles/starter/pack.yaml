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
  without_theme: "double-move,last-tile,split"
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
  - 8wfqkqva3z4n.yaml
  - szayerc42vkd.yaml
  - b13et0ktgb24.yaml
  - mjkvsr3f7e54.yaml
  - kng5sby76dqd.yaml
  - 50yxttp3jqgq.yaml
  - 5agbcy61gzng.yaml
  - qna39mgswwf8.yaml
  - tf6xtr25m8nx.yaml
  - vn2ctftr9xj5.yaml
  - ywvme29nah5c.yaml
