format: 1
id: zpswvdfr715n
variant: advanced
to_move: green
table: |
  . . .    .    .     .     .    .   . .
  . . .    .    .     .     .    .   . .
  . . .    Gd   .     Ghu   Bvu  Ghd . .
  . . Bhvd .    Ghvu  Bdu   Gvdu .   . .
  . . .    Bvdu Bv    Bhvdu .    .   . .
  . . .    .    Ghvdu Gh    .    .   . .
  . . .    Ghv  Bu    Bhv   Bhu  .   . .
  . . .    .    .     .     .    .   . .
  . . .    .    .     .     .    .   . .
win_in: 3
unique: line
solution: [i2=du, f5-i3, f3-f5, e5-b3, h3=vu]
difficulty: 4
themes: [decoy, forcing, gap, last-tile, turn]
game: [a1=hvdu, _a_1=hvu, a_1=du, _b_2=d, b_2=vu, _a2=hvdu, a3=hv, _b3=hv, _b1=vdu, a_2=hu, _a3=u, c_2=hd, _a1=v, a2=h, _c_1=hvd, b_1=vdu, b3=hu]
