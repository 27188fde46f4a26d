format: 1
id: femmzhwew8w4
variant: advanced
to_move: green
table: |
  . . .   .   .    .     .     .   . .
  . . .   .   .    .     .     .   . .
  . . Gvu .   .    .     .     .   . .
  . . Bhu .   .    .     .     .   . .
  . . Gdu Bvu Ghdu .     .     Bhv . .
  . . .   Bdu .    Ghvdu Ghu   .   . .
  . . .   .   Gd   Bhvu  Bhvdu .   . .
  . . .   .   Bhdu .     Gh    .   . .
  . . .   .   .    .     .     .   . .
  . . .   .   .    .     .     .   . .
win_in: 3
unique: line
solution: [h8=hv, f8=u, d4=hvd, b4=v, c3=hd]
difficulty: 5
themes: [block-and-attack, kept-tile, last-tile, missing-stroke, right-tile, turn, used-up-stroke]
game: [a1=hdu, _a1=vu, b2=hvdu, b3=hvu, a3=d, _b_1=hu, c4=h, a4=hdu, c2=hu, d1=hv, _b_2=vu, _a2=du, _b1=du, c3=hvdu]
