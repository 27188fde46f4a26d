format: 2
title: A first course
introduction: "One idea at a time, from five in a row to turning a tile. Start here."
translations:
  fr:
    title: Premier cours
    introduction: "Une idée à la fois, de l’alignement de cinq au pivot d’une tuile. Commencez ici."
chapters:
  - title: Five in a row
    introduction: "Lay a tile next to any other, by a side or a corner. Five of your colour in a row, a column or a diagonal win."
    translations:
      fr:
        title: Cinq à la suite
        introduction: "Posez une tuile contre une autre, par un côté ou par un coin. Cinq tuiles de votre couleur en rangée, en colonne ou en diagonale gagnent."
    first: 5a5c170ztwkg.yaml
  - title: Block a four
    introduction: Your opponent has four tiles of a line. Take the fifth cell first.
    translations:
      fr:
        title: Bloquer un quatre
        introduction: Votre adversaire a quatre tuiles d’une ligne. Prenez la cinquième case avant lui.
    first: 7kp3gwstmjfb.yaml
  - title: The open four
    introduction: Make four in a row with both ends free. Your opponent can block only one of them.
    translations:
      fr:
        title: Le quatre ouvert
        introduction: Alignez quatre tuiles en laissant les deux bouts libres. Votre adversaire ne peut en bloquer qu’un.
    first: p88s3yrvqyfy.yaml
  - title: The fork
    introduction: A three that is blocked at one end is still of use. Find the cell where two of them cross.
    translations:
      fr:
        title: La fourchette
        introduction: Un trois bloqué d’un côté peut encore servir. Trouvez la case où deux d’entre eux se croisent.
    first: nk90vbw1jqjm.yaml
  - title: The right block
    introduction: "Now your opponent threatens an open four or a fork. Several blocks look right, and only one holds."
    translations:
      fr:
        title: Le bon blocage
        introduction: "C’est maintenant votre adversaire qui menace de former un quatre ouvert ou une fourchette. Plusieurs blocages semblent bons, un seul tient."
    first: 40zfwf5q3t4w.yaml
  - title: Four and three
    introduction: "Make a four and an open three with one tile. While your opponent blocks the four, the three stays open."
    translations:
      fr:
        title: Quatre et trois
        introduction: "Formez d’une seule tuile un quatre et un trois ouvert. Pendant que votre adversaire bloque le quatre, le trois reste ouvert."
    first: dq2nbrrqdvr3.yaml
  - title: Two threes
    introduction: "You need no four to begin with. Make two open threes at once, and one of them will become an open four."
    translations:
      fr:
        title: Le double trois
        introduction: "Nul besoin d’un quatre pour commencer. Formez deux trois ouverts à la fois, et l’un d’eux deviendra un quatre ouvert."
    first: 0ry4jkxs8jjc.yaml
  - title: Moving a tile
    introduction: "Once all 18 tiles are down, you move one of your own. A tile that is cut off from the largest group is stranded, and must be moved first: bring it back where it does most."
    translations:
      fr:
        title: Déplacer une tuile
        introduction: "Une fois les 18 tuiles posées, vous déplacez l’une des vôtres. Une tuile coupée du plus grand groupe est isolée, et doit être déplacée d’abord : ramenez-la où elle sert le plus."
    first: k3asgscjddsp.yaml
  - title: Stranding
    introduction: "Move a tile that holds the table together, and cut off your opponent’s. They must answer with a stranded tile, and with no other."
    translations:
      fr:
        title: L’isolement
        introduction: "Déplacez une tuile qui tient la table, et isolez celles de votre adversaire. Il devra répondre avec une tuile isolée, et aucune autre."
    first: g6jh5n7p624p.yaml
  - title: The tile to spare
    introduction: "Find the cell first, and then the one tile that you can spare. Lift another, and your opponent gets a line through, or strands a tile that you need."
    translations:
      fr:
        title: La tuile disponible
        introduction: "Trouvez d’abord la case, puis la seule tuile dont vous pouvez vous passer. Si vous en prenez une autre, votre adversaire aligne les siennes, ou isole une tuile dont vous avez besoin."
    first: 8qthnha4xzbg.yaml
  - title: Strokes
    introduction: "Under the advanced rule a line may mix colours, but each of its five tiles must show the stroke that runs along it. Choose your tile, and which way to turn it."
    translations:
      fr:
        title: Les traits
        introduction: "En règle avancée, une ligne peut mêler les couleurs, mais ses cinq tuiles doivent porter le trait qui la parcourt. Choisissez votre tuile et son orientation."
    first: 7dq00hrwbk2h.yaml
  - title: The missing stroke
    introduction: "A four belongs to whoever can complete it. Look at both hands: make one for which your opponent has no tile, and keep one yourself."
    translations:
      fr:
        title: Le trait manquant
        introduction: "Un quatre appartient à qui peut le compléter. Regardez les deux mains : formez-en un pour lequel votre adversaire n’a pas de tuile, et gardez la vôtre."
    first: ybscak9mh0z3.yaml
  - title: Turning a tile
    introduction: "Once all tiles are down, you may give one of yours a quarter turn instead of moving it. Your opponent cannot turn your tiles, nor take their cells."
    translations:
      fr:
        title: Faire pivoter une tuile
        introduction: "Une fois toutes les tuiles posées, vous pouvez faire pivoter l’une des vôtres d’un quart de tour au lieu de la déplacer. Votre adversaire ne peut ni tourner vos tuiles, ni prendre leur case."
    first: ggw7x31hrkdw.yaml
puzzles:
  - 5a5c170ztwkg.yaml
  - 8qtq2hwqn33v.yaml
  - pqgt7sywn2g7.yaml
  - 7kp3gwstmjfb.yaml
  - ar2djz2wdbm8.yaml
  - p88s3yrvqyfy.yaml
  - 6ftcnmpgr89r.yaml
  - t1jkkrhgmx5e.yaml
  - nk90vbw1jqjm.yaml
  - p86an89md8qs.yaml
  - tt0ehva9jbga.yaml
  - 40zfwf5q3t4w.yaml
  - fpr344f7as57.yaml
  - cehjw4bn6q7w.yaml
  - dq2nbrrqdvr3.yaml
  - g5tsh97tecz7.yaml
  - w81jh0s1s88t.yaml
  - 0ry4jkxs8jjc.yaml
  - vpxksqdxm4xg.yaml
  - rttvb8tfe8s2.yaml
  - k3asgscjddsp.yaml
  - mfcknnmct92w.yaml
  - 4xe9ttke95rr.yaml
  - g6jh5n7p624p.yaml
  - 49hxg0q7f4fm.yaml
  - zb509bt0ktr0.yaml
  - 8qthnha4xzbg.yaml
  - axccxrg04mk0.yaml
  - ed7whp6psth3.yaml
  - 7dq00hrwbk2h.yaml
  - r7jj5k67xq35.yaml
  - sfy88x0s4pw6.yaml
  - ybscak9mh0z3.yaml
  - zcm8qyr05gh4.yaml
  - 37pmtbn77855.yaml
  - ggw7x31hrkdw.yaml
  - rnt6q2g91rkc.yaml
  - ywh91kczjbyk.yaml
  - 8mj790h6d04j.yaml
  - gzfb813r35bc.yaml
