format: 1
id: npmy6kyhew7x
variant: advanced
to_move: blue
table: |
  . . .  .    .   .     .   .     . .
  . . .  .    .   .     .   .     . .
  . . .  Gvdu Ghv .     .   .     . .
  . . Bd Bhdu Ghd Ghvdu .   .     . .
  . . .  .    .   Bhvd  Bdu .     . .
  . . .  .    Gd  Bhu   Gh  Bhvdu . .
  . . .  .    Ghu Bhv   .   .     . .
  . . .  Ghvd .   .     .   .     . .
  . . .  .    .   .     .   .     . .
  . . .  .    .   .     .   .     . .
win_in: 2
unique: strict
solution: [g4=h, h4=du, i3=vu]
difficulty: 2
themes: [counter-threat]
game: [a1=vdu, _a2=d, b2=hd, c3=hvd, b1=hv, a2=hdu, d4=h, e4=hvdu, c2=hvdu, c4=hu, b4=d, c5=hv, b5=hu, d3=du, a6=hvd]
