format: 2
title: Saves
introduction: "You are about to lose, and one move alone holds. In each puzzle another defence looks right, and fails."
translations:
  fr:
    title: Sauvetages
    introduction: "Vous êtes sur le point de perdre, et un seul coup tient. Dans chaque problème, une autre défense semble bonne, et échoue."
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
    first: g5v9gpxfgkwa.yaml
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
  - xb9bk50s6b7q.yaml
  - hpymx8x0t9m9.yaml
  - bhseyy92mzvv.yaml
  - 0jvrva0a75vg.yaml
  - hqjq33eg2mxp.yaml
  - yt9xh9zh5b8k.yaml
  - 3s4brdg9cz2r.yaml
  - fsgq17084jn9.yaml
  - hgvgxyfzatvg.yaml
  - shbkam3jbm63.yaml
  - 010qnchxknsc.yaml
  - g5v9gpxfgkwa.yaml
  - 1mmd65pex4aj.yaml
  - c01kvw349x61.yaml
  - 6pkewkdx8p1s.yaml
  - qnzst7h1tfse.yaml
  - 8m01x69q8g20.yaml
  - f576r419h5sj.yaml
  - f0ef2316wjzf.yaml
  - pk38988aw263.yaml
  - vyjjzc0ts0s8.yaml
  - hs3ng0tezrt4.yaml
  - sebtdd0g2zxr.yaml
  - 1ecx4q413byp.yaml
  - 2jfe8vp2p4cg.yaml
  - qv14cbrm80p7.yaml
  - tk666hvey1rz.yaml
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
