format: 1
id: tgw20e1s9d08
variant: advanced
to_move: green
table: |
  . . .  .    .     .    .    .     .   . .
  . . .  .    .     .    .    .     .   . .
  . . .  Bhvd .     Gvdu .    Bu    .   . .
  . . .  .    Gdu   .    .    Bhvdu .   . .
  . . .  Bhu  Gvd   Bhd  Bvdu .     .   . .
  . . Gh .    Ghvdu .    Ghv  Ghvu  .   . .
  . . .  .    .     .    Bdu  Gu    Bhv . .
  . . .  .    .     .    .    .     .   . .
  . . .  .    .     .    .    .     .   . .
win_in: 3
unique: line
solution: [f6=vu, e7=h, h6-d6, d3-i3, f6=hd]
difficulty: 5
themes: [block-and-attack, double-move, gap, last-tile, turn]
game: [a1=du, _a2=hu, _b3=h, b2=hd, c3=hv, c2=vdu, d3=hvu, e4=hv, a2=vd, d1=hvdu, a3=hvdu, c4=du, b_1=vdu, d_1=u, d4=u, _a_1=hvd]
