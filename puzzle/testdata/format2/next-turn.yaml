format: 2
id: fdkwc09j4394
title: A first puzzle
author: The club
translations:
  fr:
    title: Un premier problème
variant: simple
lone_tile: next-turn
to_move: green
table: |
  . . . . . . . .
  . . . . . . . .
  . . G . B . . .
  . . G B G B . .
  . . . G B . . .
  . . . . . . . .
  . . . . . . . .
win_in: 3
unique: line
solution: [c6, f3, c5, c2, c7]
difficulty: 2
themes: [double-threat]
game: [a1, b1, b_1, a_1, _a_1, c_1, _a_2, b_2]
