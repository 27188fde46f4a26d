format: 1
id: qknj55k6g9ch
variant: advanced
to_move: blue
table: |
  . . .    .    .     .    .     .   . .
  . . .    .    .     .    .     .   . .
  . . Gvdu .    .     .    .     .   . .
  . . .    .    Gv    Bhd  .     .   . .
  . . Bhvd .    Bvd   Bvdu .     .   . .
  . . Bhv  Ghd  Bu    .    Bhvdu Gdu . .
  . . Bdu  Ghvu Ghvdu .    Bv    .   . .
  . . .    Ghu  Ghv   .    Gd    .   . .
  . . .    .    .     .    .     .   . .
  . . .    .    .     .    .     .   . .
win_in: 3
unique: line
solution: [e5-b8, c3-b7, f5-f8, e4-g9, f4-b4]
difficulty: 5
themes: [counter-threat, double-move, double-threat, kept-tile, open-four, quiet-key, right-tile, split, stranding, zugzwang]
game: [a1=u, _a1=hd, b_1=vdu, a2=hvdu, b_2=hd, _a3=hu, a_3=vd, _a_3=v, _b1=hv, _b_3=vdu, _b_1=hvd, _a2=hvu, _b2=du, a3=hv, c1=hvdu, d1=du, c2=v, c3=d, a_3-a_1, _a_3-a_2]
