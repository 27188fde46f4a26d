format: 2
title: "Colours: laying tiles"
introduction: "The simple rule, with tiles in hand. From the wins in 3 on, the move that looks best is not the key."
translations:
  fr:
    title: "Les couleurs : la pose"
    introduction: "La règle simple, avec des tuiles en main. À partir des gains en 3 coups, le coup qui semble le meilleur n’est pas la clé."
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
    first: h6d0y66a58m2.yaml
  - title: Wins in 5
    translations:
      fr:
        title: Gains en 5 coups
    first: 7j6x4jn5kcqt.yaml
puzzles:
  - xa8vmtmq59j0.yaml
  - 19nq71m6jcpz.yaml
  - zanze32qf7sh.yaml
  - 1ck28w3bybk7.yaml
  - 25mkaj1ywp0w.yaml
  - h64bwbw67g4z.yaml
  - h7620s6w1e8t.yaml
  - h6v524a79p80.yaml
  - 4mwn51sb1h9e.yaml
  - pt34t7yn9wfa.yaml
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
  - amrbpcm7fqnp.yaml
  - vyb163ye90r1.yaml
  - 28hzewfq43vp.yaml
  - 3anyf1497t95.yaml
  - 3hkvpkvhg0nv.yaml
  - h6d0y66a58m2.yaml
  - cnepn98byeyw.yaml
  - jwh4wyz81ns8.yaml
  - 8raa6g14z3ey.yaml
  - csrc667gyhs2.yaml
  - h3p0vvvejv91.yaml
  - svk1dh4c0pwj.yaml
  - 985zc9dww9wn.yaml
  - yz0j5drpyxnn.yaml
  - z1tv3t3k1y4y.yaml
  - ds6mr1r7wmd5.yaml
  - ar78snvb8x9q.yaml
  - t3v4xm41hnkk.yaml
  - a9sg7fdhp9qz.yaml
  - jjh8kp5hw455.yaml
  - 2hhdp0hymq1k.yaml
  - 6v0z4txcg8y5.yaml
  - 38pgz5n2dsxy.yaml
  - 5catswvtw9vv.yaml
  - x85apvz3awdy.yaml
  - a5d2zm91tnq1.yaml
  - qk396vmbbam8.yaml
  - 7j6x4jn5kcqt.yaml
  - p9q79qkenkgp.yaml
  - rjwg6758f37t.yaml
  - 75k0wck85ps8.yaml
  - fg04tz2fq513.yaml
  - 9nvzry55qc30.yaml
  - d6asj60p04v4.yaml
  - vpfv4p1a984p.yaml
  - s5v0kew3hq0x.yaml
  - rnk0abdrg92v.yaml
  - n5n63xhtm1r2.yaml
  - 8wy5a8m7b0ac.yaml
