format: 1
id: 2eqawa0923g3
variant: advanced
to_move: green
table: |
  . . .   .     .    .   .    .     .  .  . .
  . . .   .     .    .   .    .     .  .  . .
  . . .   .     .    .   .    Bv    .  .  . .
  . . .   .     .    .   .    Ghvdu .  .  . .
  . . .   .     Bvdu Bhv Ghdu .     .  .  . .
  . . .   Bhu   Ghvd Bdu .    Bhd   .  .  . .
  . . Ghu Bhvdu .    Gdu .    .     Gd Gv . .
  . . .   .     Bhvd .   .    .     .  .  . .
  . . .   .     .    .   .    .     .  .  . .
  . . .   .     .    .   .    .     .  .  . .
win_in: 2
unique: strict
solution: [e7=hv, e4=d, e9=vu]
difficulty: 2
themes: [block-and-attack, broken-three, counter-threat, double-threat, missing-stroke, open-four]
game: [a1=hvd, b_1=du, b_2=du, c_3=hdu, d_2=hd, e_1=d, a_3=vdu, f_1=v, _a_2=hu, _b_1=hu, b_3=hv, d_4=hvdu, _a_1=hvdu, a_2=hvd, d_5=v]
