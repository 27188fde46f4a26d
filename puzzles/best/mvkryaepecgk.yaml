format: 1
id: mvkryaepecgk
variant: advanced
to_move: blue
table: |
  . . .   .    .    .     .   .  . .
  . . .   .    .    .     .   .  . .
  . . .   .    .    .     Bhv Gh . .
  . . .   .    .    Ghd   Bdu .  . .
  . . .   Gd   Ghvu Bhvu  .   .  . .
  . . Gdu Gvdu Bvu  Ghvdu .   .  . .
  . . Bu  Bvd  .    .     Gvd .  . .
  . . .   .    .    .     Bv  .  . .
  . . .   .    .    .     .   .  . .
  . . .   .    .    .     .   .  . .
win_in: 3
unique: line
solution: [c8=hvdu, h6=hv, f7=hdu, e5-e7, d7=hu]
difficulty: 5
themes: [gap, kept-tile, last-tile, quiet-key, right-tile, turn]
game: [a1=hd, a2=hvu, a3=hvdu, _a3=vu, _b2=d, b_1=hv, _c3=du, _c4=u, b4=vd, b5=v, _a2=hvu, b1=du, c_1=h, _b4=vd, _b3=vdu]
