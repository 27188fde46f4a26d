format: 1
id: nec74dkp7r8n
variant: advanced
to_move: blue
table: |
  . . .   .   .   .    .     .   .  . .
  . . .   .   .   .    .     .   .  . .
  . . .   .   Gd  .    .     .   .  . .
  . . .   .   .   Bdu  .     .   .  . .
  . . .   .   .   Gv   Ghvdu .   .  . .
  . . .   .   Bhv Ghvu Ghdu  Bu  .  . .
  . . .   .   Bvu Bhvu Bhvdu .   Bh . .
  . . Gdu Ghv Gvu Bhdu .     Gvd .  . .
  . . .   .   .   .    .     .   .  . .
  . . .   .   .   .    .     .   .  . .
win_in: 3
unique: line
solution: [i5=vd, g5-g3, f4-j4, e3-e9, i5=hu]
difficulty: 4
themes: [gap, last-tile, quiet-key, split, stranding, turn]
game: [a1=v, _a2=hv, b2=hdu, a_1=du, _a_2=d, _a3=vu, _a4=vu, c2=u, b1=hvdu, a4=hdu, _b4=hv, d3=h, _c4=du, b3=hvdu, a2=hvu, a3=hvu, c4=vd]
