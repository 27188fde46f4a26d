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
    first: yh39gts2nbxq.yaml
  - title: Wins in 3
    translations:
      fr:
        title: Gains en 3 coups
    first: 6xcwnh6e95ta.yaml
puzzles:
  - yh39gts2nbxq.yaml
  - 4513dkcehtdk.yaml
  - adtfgyyn3k0g.yaml
  - a90hbh57bmdh.yaml
  - 46zhe67zsex3.yaml
  - 693x13egkbbx.yaml
  - dadgkzta9gym.yaml
  - rm8cjta40t6p.yaml
  - m2bbpce76v0t.yaml
  - nfhmbfehf0t4.yaml
  - ywg8xd0vhjk2.yaml
  - cw9ph6jvnfbe.yaml
  - kfyswmwmvpsq.yaml
  - rfmasmfhxzqz.yaml
  - d14jwtmfjchn.yaml
  - y80q36j0fe5b.yaml
  - ft3gs7g548bm.yaml
  - 02ya7190h3aw.yaml
  - bcx8vtn4gm35.yaml
  - apychh8bjz38.yaml
  - v35xqxwnt3cs.yaml
  - n3tnjz2z126r.yaml
  - 6xcwnh6e95ta.yaml
  - exepeyakwq0p.yaml
  - 1zqsz2vtgby7.yaml
  - ne1vns15jk3s.yaml
  - mgv7h9as94cz.yaml
  - x0zvyavacgch.yaml
  - arwehk4sqk49.yaml
  - msychnmjv31y.yaml
  - g8h747mk46ed.yaml
  - g15kj1q6zj2t.yaml
  - eb6pgsf3w8f0.yaml
  - w3sgqx6jxsgt.yaml
  - vtwtkcr7w9r7.yaml
  - h1wpjf7p6wvv.yaml
  - 9ma9508wqsck.yaml
  - 65p4g38bbzab.yaml
  - hhn471r6bbq6.yaml
  - ybctftmcysfz.yaml
  - bhge4wgeedqz.yaml
  - agfm8h9093hb.yaml
  - wgd1r4hdavj4.yaml
  - cbyba0x0ew8p.yaml
  - zr5d0pn6yqj6.yaml
  - mtc7q7bqjqh4.yaml
  - 3ghbj6ze3vkk.yaml
  - 3z7t43hw6c7g.yaml
