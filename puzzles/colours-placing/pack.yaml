format: 2
title: "Colours: laying tiles"
introduction: "The simple rule, with tiles in hand. From the wins in 3 on, the move that looks best is seldom the key."
translations:
  fr:
    title: "Les couleurs : la pose"
    introduction: "La règle simple, avec des tuiles en main. À partir des gains en 3 coups, le coup qui semble le meilleur est rarement la clé."
chapters:
  - title: Wins in 2
    translations:
      fr:
        title: Gains en 2 coups
    first: xa8vmtmq59j0.yaml
  - title: Wins in 3
    translations:
      fr:
        title: Gains en 3 coups
    first: 4yatynm443qk.yaml
  - title: Wins in 4
    translations:
      fr:
        title: Gains en 4 coups
    first: cx326vaxqfjy.yaml
  - title: Wins in 5
    translations:
      fr:
        title: Gains en 5 coups
    first: 683we8fyzskx.yaml
puzzles:
  - xa8vmtmq59j0.yaml
  - 19nq71m6jcpz.yaml
  - h7620s6w1e8t.yaml
  - h6v524a79p80.yaml
  - s61aa7j49y8s.yaml
  - ttq0nzegg7t5.yaml
  - 4yatynm443qk.yaml
  - 2tvah6m73er8.yaml
  - v5b9ckbxxzgm.yaml
  - qsyb97c6xpyw.yaml
  - 9y6at96knpvy.yaml
  - vge39n5qkahd.yaml
  - ynxqeppta8js.yaml
  - km3y83yqc1v1.yaml
  - n3dnza2dc1yz.yaml
  - hv1jtmcwbw25.yaml
  - 06dh310yx3dk.yaml
  - pbgmmps65xe4.yaml
  - zqhqnwxdyzjs.yaml
  - vyb163ye90r1.yaml
  - 28hzewfq43vp.yaml
  - 9aq69xz5mfx0.yaml
  - 3anyf1497t95.yaml
  - 3hkvpkvhg0nv.yaml
  - cx326vaxqfjy.yaml
  - r5ffnhm7mdxy.yaml
  - tr5q5ja8b998.yaml
  - 5r0v6chy0q08.yaml
  - w21047pxvb99.yaml
  - 81y2kvk7n4nx.yaml
  - cq05gzsk1mws.yaml
  - 3cje818zq08a.yaml
  - gt0q859bhw0n.yaml
  - ng5rdfkxzrvf.yaml
  - nbxre95ayf47.yaml
  - b7p8fb0kv5tw.yaml
  - h97pc148che6.yaml
  - v0w57jwqpp43.yaml
  - fe68pkmdbemt.yaml
  - yjnbzfdc453f.yaml
  - 1ygd60t33cgg.yaml
  - 2je7j62xf6ck.yaml
  - cph0f04nqy9e.yaml
  - v6ttd4daaaez.yaml
  - 683we8fyzskx.yaml
  - 9whycvb62kgc.yaml
  - 3kv1nww66p20.yaml
  - 36wtktwg1jdf.yaml
  - 9ar690f1p7y9.yaml
  - b1tmsqkm5hha.yaml
  - 481xhc8pah7e.yaml
  - p8ewmarvc66c.yaml
  - 1z7btyb48xhf.yaml
  - rd5ka25jb3f8.yaml
