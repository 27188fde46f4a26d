format: 1
id: 57qjddw07y0k
variant: advanced
to_move: green
table: |
  . . .     .   .    .    .     .   .   . .
  . . .     .   .    .    .     .   .   . .
  . . Gvd   Ghv .    .    .     .   .   . .
  . . .     Bhv .    Bv   Ghvdu .   .   . .
  . . Ghvd  Bu  .    Bdu  .     .   .   . .
  . . Bhdu  Gh  .    Ghdu .     .   .   . .
  . . .     .   Bhvu .    Gu    Gdu .   . .
  . . .     .   .    .    Gvu   .   Bhd . .
  . . Bhvdu .   .    Bhu  .     .   .   . .
  . . .     .   .    .    .     .   .   . .
  . . .     .   .    .    .     .   .   . .
win_in: 2
unique: strict
solution: [h7-d8, i8-g5, g4-b10]
difficulty: 3
themes: [broken-three, counter-threat, double-threat, open-four, sacrifice, split]
game: [a1=hv, _a2=hvu, _a_1=h, _a_2=u, b_1=hdu, b_2=du, c1=u, _b_1=hdu, c2=vu, _b3=hvdu, c_3=hvdu, _a_3=hv, d1=du, e2=hd, _b_2=hvd, b3=hu, _b_4=vd, b_3=v, a1-_a_4, _a2-a1]
