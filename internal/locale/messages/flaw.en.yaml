# Why a puzzle is not sound.
no-win: there is no forced win within {n}
longer: "there is no forced win within {claimed}: it takes {n}"
shorter: it is a win in {n}, not {claimed}, with {keys}
cook: "{count} keys win in {n}: {keys}"
dual: "after {after}, {count} moves win: {moves}"
no-save: "there is no save within {n}: at no depth is one move open while every other loses"
longer-save: "it is no save in {claimed}: several moves hold until {n}"
shorter-save: it is a save in {n}, not {claimed}, with {key}
does-not-hold: "the key {key} only puts off the end: it loses in {n}"
wrong-id: the position's id is {id}, not {claimed}
game:
  illegal: in the game, {cause}
  elsewhere: the game reaches another position, {position}
solution:
  illegal: at move {n} of the solution, {cause}
  no-win: move {place} of the solution, {move}, does not win in {n}
  dual: "move {place} of the solution, {move}, is not the only way on: another defence gives the puzzle its level"
  weak: move {place} of the solution, {move}, is not a longest defence
  short: the solution stops before the winning move
  other-key: the solution starts with {move}, but the key is {key}
  illegal-save: in the solution, {cause}
missing-file: pack.yaml lists it, but it is not there
unlisted-file: pack.yaml does not list it
duplicate: it is the same puzzle as {name}
