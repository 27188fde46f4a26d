format: 2
title: "Colours: moving tiles"
introduction: "The simple rule, with all tiles down. Where a tile comes from matters as much as where it goes."
translations:
  fr:
    title: "Les couleurs : le déplacement"
    introduction: "La règle simple, toutes tuiles posées. La case qu’une tuile quitte compte autant que celle où elle va."
chapters:
  - title: Wins in 2
    translations:
      fr:
        title: Gains en 2 coups
    first: 79wr2nza106y.yaml
  - title: Wins in 3
    translations:
      fr:
        title: Gains en 3 coups
    first: rrbaj5sw1mp0.yaml
  - title: Making room
    introduction: "In these wins in 2, your stranded tile stands on a cell that you need."
    translations:
      fr:
        title: Faire de la place
        introduction: "Dans ces gains en 2 coups, votre tuile isolée occupe une case dont vous avez besoin."
    first: a9hzh1ssy4xv.yaml
puzzles:
  - 79wr2nza106y.yaml
  - 9zy3zq2f7bey.yaml
  - z0nm88ym11nc.yaml
  - kvn1049gsqca.yaml
  - qp8nvg06vssg.yaml
  - dpwt399dh3n3.yaml
  - 112h0qvacqn2.yaml
  - 7efk6zkcbshf.yaml
  - 8qgdqdqqyc1z.yaml
  - qwh0z6fr9fbs.yaml
  - bkw5g29rmd5p.yaml
  - fa19c000xh40.yaml
  - m8fscd49t88v.yaml
  - s8hw4653g9v1.yaml
  - wt91datfh90r.yaml
  - ww89btv0tfwy.yaml
  - rrbaj5sw1mp0.yaml
  - ybynm13nx6nw.yaml
  - 1kk1pm6ztawy.yaml
  - k7f6gsyfeqqk.yaml
  - 2dqgrp1mm43f.yaml
  - 85vf0dzh707t.yaml
  - r2j6snd718f0.yaml
  - 1z4y70ej676j.yaml
  - xv0y7hxjxcnv.yaml
  - fxyxxcywh2a5.yaml
  - 897rtmk8y5wk.yaml
  - 99hkr9k3ce8t.yaml
  - zv58058qj5n2.yaml
  - x4mznn1qcrh6.yaml
  - 02dq3kgvxvvw.yaml
  - 6ys4mj979ax9.yaml
  - 9k4hfwtd21f0.yaml
  - 8xrka230vvqe.yaml
  - 3b3y30j6g7ww.yaml
  - g3b78k2rggf1.yaml
  - s5y57wey8eyy.yaml
  - g7yc26rejbb7.yaml
  - 2k67t6432fra.yaml
  - nae2rwmcaw51.yaml
  - a9hzh1ssy4xv.yaml
  - fj4knw981xy2.yaml
  - qghg93wjsde1.yaml
