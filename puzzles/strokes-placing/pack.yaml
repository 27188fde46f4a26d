format: 2
title: "Strokes: laying tiles"
introduction: "The advanced rule, with tiles in hand. Count the strokes that each player has left, and look ahead to when the hands are empty."
translations:
  fr:
    title: "Les traits : la pose"
    introduction: "La règle avancée, avec des tuiles en main. Comptez les traits qui restent à chacun, et pensez au moment où les mains seront vides."
chapters:
  - title: Wins in 2
    translations:
      fr:
        title: Gains en 2 coups
    first: navsb1hgc5t9.yaml
  - title: Wins in 3
    translations:
      fr:
        title: Gains en 3 coups
    first: ttx0htmv3ee9.yaml
puzzles:
  - navsb1hgc5t9.yaml
  - vc1vbadc8rvr.yaml
  - ay2wbhw0ekbp.yaml
  - wwb0qerm5dq4.yaml
  - 3h0pp6jabhc8.yaml
  - 5p9t19ce0vmz.yaml
  - wpqcjxd7v0cb.yaml
  - by7qgct71agq.yaml
  - 1ka6r0fq3zfm.yaml
  - npp7rpmv0e6t.yaml
  - 88h18n1c5asw.yaml
  - 0yjkw3mgss2v.yaml
  - g6ybq5kj7c6a.yaml
  - 7gjvxy3zx09n.yaml
  - az6m46cxkv1p.yaml
  - 7hqqza2n1qq4.yaml
  - 492rwzrcv3xk.yaml
  - g5ddxz61hzwq.yaml
  - 7hnr69581cd2.yaml
  - re05twnayezq.yaml
  - byambwbtefpk.yaml
  - f99w2bhjg2a4.yaml
  - w8jxxa6m2ffn.yaml
  - m2zvzxm9swzz.yaml
  - paq99j9anjb0.yaml
  - ppe25x37kant.yaml
  - x8rnvnyfterq.yaml
  - 2b4ps6phjm7v.yaml
  - ttx0htmv3ee9.yaml
  - b0j36wqqb4sr.yaml
  - cbtcj7d789p4.yaml
  - qs8m18kg3k2m.yaml
  - r7yps6nfdrkm.yaml
  - zmk194zxmwmd.yaml
  - 8p334f03ysdf.yaml
  - s9mvwnpk7gd2.yaml
  - 32md61qbetdt.yaml
  - k0j1hb2abg0f.yaml
  - 8kgf2ejr5khc.yaml
  - ktmghf8e2x6x.yaml
  - y8vb7etv1gqa.yaml
  - w9kaat2rkzhf.yaml
  - zpswvdfr715n.yaml
  - 1jsm3cjp7xcr.yaml
  - 5y6hk7xn02bb.yaml
  - 9v02t0epdpqv.yaml
  - tfncey2qz57m.yaml
  - 71f3p71qw0c6.yaml
  - t61mky9r2dgy.yaml
  - ssqtcrxy15d8.yaml
  - 350r3f66fdnc.yaml
  - fdczan7ytfpv.yaml
  - ts022s8d02av.yaml
  - 7mzvcq2p386f.yaml
  - xjr05z0syjvq.yaml
  - ka6pdvfgj9xg.yaml
  - w14rxahxcyck.yaml
  - 6fg25ggncsjg.yaml
  - 7yhg4h6w007n.yaml
  - 7a1cah2qdgbr.yaml
  - kffms5sgqcrp.yaml
  - k9ete4ztcb03.yaml
  - p8zqhgm5s7k7.yaml
  - rgwgd22q6276.yaml
  - v34yjtz7s96q.yaml
  - 447710he9b5a.yaml
  - rhbnf7wbew4e.yaml
  - 7gw03jyth6fn.yaml
