format: 2
title: "Strokes: moving and turning tiles"
introduction: "The advanced rule, with all tiles down. Every line that you build is your opponent’s too."
translations:
  fr:
    title: "Les traits : déplacer et pivoter"
    introduction: "La règle avancée, toutes tuiles posées. Chaque ligne que vous bâtissez est aussi celle de votre adversaire."
chapters:
  - title: Wins in 2
    translations:
      fr:
        title: Gains en 2 coups
    first: za2g1zkeh73y.yaml
  - title: Wins in 3
    translations:
      fr:
        title: Gains en 3 coups
    first: ptvcfwbkk9f9.yaml
puzzles:
  - za2g1zkeh73y.yaml
  - 57qjddw07y0k.yaml
  - q4anr6ce59a3.yaml
  - wv7ytbhs2s39.yaml
  - vdwhcbyz9800.yaml
  - yetfmcqay3d6.yaml
  - dm40zkfm6xpy.yaml
  - qqhv1akz5w1g.yaml
  - 2q65r1j9bxst.yaml
  - a3rzc3zhyxxa.yaml
  - s9sqs4nm3csx.yaml
  - qp2jy2t6x5ds.yaml
  - r94vzna8eyxt.yaml
  - n72vd9z4vm0e.yaml
  - t31k2effbt6j.yaml
  - pq72xja4sxem.yaml
  - tbehz93jyvpf.yaml
  - 5bywgbyjr749.yaml
  - 76fxh4xs6873.yaml
  - kwyctb3ranq0.yaml
  - ew8g32vssk8q.yaml
  - 8m0ywyqbb0me.yaml
  - 9z6ck60mrvwa.yaml
  - 8ykkkb0k249s.yaml
  - bcwaa325hk60.yaml
  - e5jw0s1snyhc.yaml
  - njb3m5vw9p5v.yaml
  - ra924acxhy9s.yaml
  - rab8adgg8m1z.yaml
  - psh6nkt9c249.yaml
  - q8esyntm9nhf.yaml
  - wv3gd99a0b58.yaml
  - th2s36g2hwzt.yaml
  - zhwqxw11qje1.yaml
  - ptvcfwbkk9f9.yaml
  - 4r139mg2dcx6.yaml
  - 1508at5bf148.yaml
  - 4apea8vxm4ad.yaml
  - at0vpsz3jq0d.yaml
  - 56zax6pcqd2j.yaml
  - jpy7akqtyepf.yaml
  - drf69snnxycr.yaml
  - v11cq7xfzxn6.yaml
  - pj9yhpmsbste.yaml
  - m4yhgsre1871.yaml
  - 1p7et2t5zywk.yaml
  - g1hk3h4pfvn0.yaml
  - 76j0z0e50d56.yaml
  - 2xc5b77e5c04.yaml
  - avnz5bktjr73.yaml
  - 1yjc5evgc4h4.yaml
  - nstdse9g4sg8.yaml
  - fwjh44zqksvf.yaml
  - 4qapbp4jqyra.yaml
  - t9k0hwtfdbmz.yaml
  - a3aje5awrdr8.yaml
  - 4egk3heta4bn.yaml
  - mmb20vycn5za.yaml
  - n0pv4pew0ae5.yaml
  - bkabbt8b21hw.yaml
  - f1heswxt2wcg.yaml
  - 01ck4m215prp.yaml
  - 4ec64vgsnj1r.yaml
  - c3rzahbwm6r0.yaml
  - pgsphmse7wc0.yaml
  - 780wc7v0me76.yaml
  - qqyc2709tt2b.yaml
  - 9xbv6qd24p1r.yaml
