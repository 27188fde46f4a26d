format: 2
title: Long wins
introduction: "Set these out on a table, and take your time."
translations:
  fr:
    title: Gains de longue haleine
    introduction: "Disposez ces problèmes sur une table, et prenez votre temps."
chapters:
  - title: "Laying strokes: wins in 4"
    translations:
      fr:
        title: "Poser des traits : gains en 4 coups"
    first: 3qfd07772ghk.yaml
  - title: "Moving strokes: wins in 4"
    translations:
      fr:
        title: "Déplacer des traits : gains en 4 coups"
    first: 2y8ggn6ech68.yaml
  - title: "Moving colours: wins in 4"
    introduction: "In these, a player who leaves one of their own tiles alone moves again at once."
    translations:
      fr:
        title: "Déplacer des couleurs : gains en 4 coups"
        introduction: "Ici, qui isole une seule de ses tuiles rejoue aussitôt."
    first: ed2w7ssga1w6.yaml
  - title: "Laying colours: wins in 6"
    translations:
      fr:
        title: "Poser des couleurs : gains en 6 coups"
    first: f7epfw8mf04e.yaml
puzzles:
  - 3qfd07772ghk.yaml
  - 5446e484n33v.yaml
  - d7wszskht9p2.yaml
  - gv8twmhd4x7p.yaml
  - gjdeag3b3zm3.yaml
  - y6jqyzq8tva3.yaml
  - 2y8ggn6ech68.yaml
  - 3ne1btx5n8dj.yaml
  - f3gx5qtyb8f7.yaml
  - jvxtt2hefq09.yaml
  - nj9e6rsnt74h.yaml
  - vd83yc7axnkj.yaml
  - w4e9cf8rq4ey.yaml
  - 4w94jk67hef4.yaml
  - 3cs1ge5afp1n.yaml
  - qesqdb35vkmg.yaml
  - j346j5mff9q8.yaml
  - 0sfpxtyc6xh6.yaml
  - s5bczzpxepq5.yaml
  - 9hbggt12bevc.yaml
  - 8mzdtgpbjtbw.yaml
  - s99qwyct27ve.yaml
  - ed2w7ssga1w6.yaml
  - zv5ymv089jts.yaml
  - e5nm45040ajq.yaml
  - 39bvvfmqaz8p.yaml
  - 810g70zrxh8j.yaml
  - f7epfw8mf04e.yaml
  - q04rnxs6fxkt.yaml
  - 9z9cjhcekwkq.yaml
  - exrpyx2b8w5s.yaml
  - 3gy3n26ba7f4.yaml
  - faqee961cner.yaml
  - s51frf8pgkpt.yaml
  - knrmnkjn259z.yaml
  - 124avqa9zwed.yaml
  - fatk4ppgs4g6.yaml
  - hf5j6w7b5vqv.yaml
  - 2vc2m7zkmt2z.yaml
  - r0qfyt2ffsxf.yaml
  - x2s6a4q9xv5s.yaml
  - gjc56cazd4dg.yaml
  - n9bw5bcqhsky.yaml
  - 10ckmck5ch87.yaml
  - fcgzbd09j0p6.yaml
  - 1ayd21wkfkt5.yaml
  - 9ctrhs1nnwy8.yaml
  - z0q3q7qbeh8y.yaml
  - e43gvy1sws62.yaml
  - xneatyywpw7b.yaml
