format: 2
title: The double move
introduction: "Leave one of your own tiles alone, and you must bring it back at once: you move twice in a row, which counts as two moves. If at your table a lone tile waits for the next turn, pass over this pack."
translations:
  fr:
    title: Le coup double
    introduction: "Isolez une seule de vos tuiles, et vous devez la ramener aussitôt : vous jouez deux fois de suite, ce qui compte pour deux coups. Si chez vous une tuile isolée attend le tour suivant, passez ce recueil."
chapters:
  - title: Wins in 2
    translations:
      fr:
        title: Gains en 2 coups
    first: wkjks387vexd.yaml
  - title: Wins in 3
    translations:
      fr:
        title: Gains en 3 coups
    first: wysfbxc17zjt.yaml
  - title: Zugzwang
    introduction: "Your opponent loses by having to move. The double move may come in the solution, or only in a line that fails."
    translations:
      fr:
        title: Le zugzwang
        introduction: "Votre adversaire perd parce qu’il doit jouer. Le coup double figure dans la solution, ou seulement dans une variante qui échoue."
    first: z7v7sjdq4b1y.yaml
puzzles:
  - wkjks387vexd.yaml
  - 7jj1egdh31wt.yaml
  - eb03efzjwvnt.yaml
  - rm0ada7ybefd.yaml
  - 8cmx2g46vczq.yaml
  - hd0zpz16n8m8.yaml
  - m0fmhdmvag6n.yaml
  - nke7fwfhh5qd.yaml
  - e8v1fp33yxdr.yaml
  - wysfbxc17zjt.yaml
  - 66p9ctrq51fv.yaml
  - ac7nxak65src.yaml
  - m8563ht5zef9.yaml
  - rneyt2jh50ab.yaml
  - r0pn0n5xnbsc.yaml
  - c4ezhz05pape.yaml
  - z7v7sjdq4b1y.yaml
  - x6sc86tv21gh.yaml
  - qknj55k6g9ch.yaml
  - 1qbrvvfq8ak0.yaml
  - 4htww6p2cfxj.yaml
