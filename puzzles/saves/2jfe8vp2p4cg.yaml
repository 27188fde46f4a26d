format: 2
id: 2jfe8vp2p4cg
variant: advanced
to_move: blue
table: |
  . . .   .    .     .    .  . .
  . . .   .    .     .    .  . .
  . . Gd  Bhd  Gvdu  Bhu  Gh . .
  . . Gdu Ghd  Bhvdu Ghvu .  . .
  . . .   Bvdu Ghvdu .    .  . .
  . . Ghv Bu   Bdu   Bhv  .  . .
  . . .   .    .     .    .  . .
  . . .   .    .     .    .  . .
save_in: 2
solution: [h3=v]
difficulty: 4
themes: [prevention, right-tile, tempting-defence]
game: [a1=d, b1=hd, c1=vdu, d1=hu, a2=du, b3=vdu, c3=hvdu, c4=du, d2=hvu, c2=hvdu, a4=hv, d4=hv, b2=hd, b4=u, e1=h]
