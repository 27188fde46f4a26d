format: 2
title: Saves
introduction: "In each puzzle, every move but one loses within the number of moves given. Another defence looks right, and fails."
translations:
  fr:
    title: Sauvetages
    introduction: "Dans chaque problème, tous les coups sauf un perdent dans le nombre de coups indiqué. Une autre défense semble bonne, et échoue."
chapters:
  - title: "Colours: laying tiles"
    translations:
      fr:
        title: "Les couleurs : la pose"
    first: 8hxv1qrv4ss7.yaml
  - title: "Colours: moving tiles"
    translations:
      fr:
        title: "Les couleurs : le déplacement"
    first: rnmjb4qsh17r.yaml
  - title: "Strokes: laying tiles"
    translations:
      fr:
        title: "Les traits : la pose"
    first: hs3ng0tezrt4.yaml
  - title: "Strokes: moving and turning tiles"
    translations:
      fr:
        title: "Les traits : déplacer et pivoter"
    first: 0jwj4m0mmysw.yaml
puzzles:
  - 8hxv1qrv4ss7.yaml
  - 4gxa0xmqbfat.yaml
  - ea6ph0tc9kzt.yaml
  - s52eay54v20y.yaml
  - hpymx8x0t9m9.yaml
  - bhseyy92mzvv.yaml
  - 0jvrva0a75vg.yaml
  - hqjq33eg2mxp.yaml
  - vh5kybt4yrv2.yaml
  - 3s4brdg9cz2r.yaml
  - fsgq17084jn9.yaml
  - hgvgxyfzatvg.yaml
  - shbkam3jbm63.yaml
  - 010qnchxknsc.yaml
  - rnmjb4qsh17r.yaml
  - nwnap3ammf8v.yaml
  - c01kvw349x61.yaml
  - bq7ghff3g61r.yaml
  - qnzst7h1tfse.yaml
  - 8m01x69q8g20.yaml
  - eq5nxxet9yd1.yaml
  - b323wrm2kgva.yaml
  - pk38988aw263.yaml
  - 9kmwcp3qjhn4.yaml
  - hs3ng0tezrt4.yaml
  - sebtdd0g2zxr.yaml
  - knc3r7x420vb.yaml
  - 2jfe8vp2p4cg.yaml
  - qv14cbrm80p7.yaml
  - 8wj3ynktv36c.yaml
  - wbzgbfgv6sy5.yaml
  - vqs6heae9by3.yaml
  - negsn0cq81wj.yaml
  - wjfss46n42kz.yaml
  - 7jxnq5sq2szh.yaml
  - tp5k4q21sazj.yaml
  - 0jwj4m0mmysw.yaml
  - 5zeyhw62pg7x.yaml
  - 5db6mw64qypc.yaml
  - tkzm4jnc14mm.yaml
  - znkgca8mybce.yaml
  - ya448p433t9w.yaml
  - b7tr5efmbrt2.yaml
  - eat7fe1fjwps.yaml
  - t9e2n04gg530.yaml
  - 2e23qk7mftdj.yaml
  - mqcp1vs6kn32.yaml
  - srdcc2ckzchm.yaml
