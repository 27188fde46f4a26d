format: 1
id: 8mj790h6d04j
variant: advanced
to_move: blue
table: |
  . . .  .     .    .     .    . .
  . . .  .     .    .     .    . .
  . . .  .     Bvdu .     Bhvd . .
  . . .  Gh    .    Gdu   .    . .
  . . Bd Bh    Bdu  Ghvdu Ghd  . .
  . . .  Bhvdu Bhd  Bvd   Bhv  . .
  . . .  Gd    Ghv  Gvd   Gvdu . .
  . . .  .     .    .     Ghvu . .
  . . .  .     .    .     .    . .
  . . .  .     .    .     .    . .
win_in: 2
unique: strict
solution: [g3-c6, f4-f8, f6=hu]
difficulty: 2
themes: [gap, turn]
game: [a1=vdu, b2=du, c1=hvd, c3=hd, c4=hv, b5=vd, a4=hd, _a2=h, _b3=d, a5=hv, b4=vd, c5=vdu, _a4=hvdu, _a5=d, a3=du, b3=hvdu, _a3=h, c6=hvu]
