format: 1
id: a3aje5awrdr8
variant: advanced
to_move: green
table: |
  . . .   .    .     .    .     .   .   . .
  . . .   .    .     .    .     .   .   . .
  . . Bh  Ghu  Ghdu  .    .     .   .   . .
  . . .   Gu   .     .    Bhvdu .   .   . .
  . . Bdu .    Bu    .    Gdu   .   .   . .
  . . .   Bhdu .     Bhvd .     .   .   . .
  . . .   Gh   Ghvdu Ghvu .     .   .   . .
  . . .   .    Gvu   .    Bhv   Bhd Bhu . .
  . . .   .    Ghv   .    .     .   .   . .
  . . .   .    .     .    .     .   .   . .
  . . .   .    .     .    .     .   .   . .
win_in: 3
unique: line
solution: [f7-b4, i8-f8, g5-a3, g4-c4, b4=hvd]
difficulty: 5
themes: [gap, quiet-key, right-tile, sacrifice, split, stranding, turn]
game: [a1=hvdu, b_1=hvd, b1=hvu, a_2=u, _a_3=u, c2=hv, _a_4=hu, d2=hd, _a1=h, _a_1=hdu, a2=vu, _b_2=du, c_2=du, c_3=hvdu, a3=hv, _b_4=h, a_4=hdu, e2=hu]
