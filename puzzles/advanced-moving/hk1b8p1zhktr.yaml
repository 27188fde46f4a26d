format: 1
id: hk1b8p1zhktr
variant: advanced
to_move: green
table: |
  . . .    .    .   .    .     .     .  . .
  . . .    .    .   .    .     .     .  . .
  . . .    .    .   Ghv  Bhvdu .     Gd . .
  . . .    .    Ghu Bhdu .     Ghvu  .  . .
  . . .    .    Bdu Bv   Gvu   Ghvdu .  . .
  . . .    .    .   .    .     Gh    .  . .
  . . .    .    .   .    .     .     .  . .
  . . .    .    Bhu .    .     .     .  . .
  . . .    Ghdu Gdu .    .     .     .  . .
  . . Bhvu .    Bu  Bhv  .     .     .  . .
  . . .    .    .   .    Bhd   .     .  . .
  . . .    .    .   .    .     .     .  . .
  . . .    .    .   .    .     .     .  . .
win_in: 3
unique: line
solution: [e9-j2, f10-f6, d9-k1, e10-g4, i3=u]
difficulty: 5
themes: [comeback, gap, quiet-key, split, turn]
game: [a1=hvu, _a_1=hvdu, a2=hvdu, _b1=hdu, _a3=hu, _b4=v, b_1=d, _c5=hu, _d6=hdu, _c7=u, _b_1=hv, _b7=hv, _a2=vu, _e7=hvu, _c6=du, _c2=du, a3=h, _a8=hd, _a3-_c1, _b4-_b2]
