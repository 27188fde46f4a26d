no-win: il n’y a pas de gain forcé en {n} ou moins
longer: "il n’y a pas de gain forcé en {claimed} : il en faut {n}"
shorter: c’est un gain en {n}, et non en {claimed}, par {keys}
cook: "{count} clés gagnent en {n} : {keys}"
dual: "après {after}, {count} coups gagnent : {moves}"
no-save: "il n’y a pas de sauvetage en {n} ou moins : à aucune profondeur un seul coup ne reste ouvert quand tous les autres perdent"
longer-save: "ce n’est pas un sauvetage en {claimed} : plusieurs coups tiennent tant qu’on ne regarde pas à {n}"
shorter-save: c’est un sauvetage en {n}, et non en {claimed}, par {key}
does-not-hold: "la clé {key} ne fait que retarder la fin : elle perd en {n}"
wrong-id: l’identifiant de la position est {id}, et non {claimed}
game:
  illegal: dans la partie, {cause}
  elsewhere: la partie mène à une autre position, {position}
solution:
  illegal: au coup {n} de la solution, {cause}
  no-win: le coup {place} de la solution, {move}, ne gagne pas en {n}
  dual: "le coup {place} de la solution, {move}, n’est pas la seule suite : c’est une autre défense qui donne son niveau au problème"
  weak: le coup {place} de la solution, {move}, n’est pas une défense la plus longue
  short: la solution s’arrête avant le coup gagnant
  other-key: la solution commence par {move}, mais la clé est {key}
  illegal-save: dans la solution, {cause}
missing-file: pack.yaml le cite, mais il est absent
unlisted-file: pack.yaml ne le cite pas
duplicate: c’est le même problème que {name}
