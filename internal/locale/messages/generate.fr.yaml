kind:
  win: gain en {depths}
  save: sauvetage en {depths}
bad:
  count: un recueil compte au moins un problème
  shard: "{word} n’est pas une part : écrivez I/K, avec I de 1 à K, par exemple 2/8 pour la deuxième sur huit"
  from: --from prend les positions telles qu’elles ont été jouées, et ne va donc ni avec --plan ni avec --around
  goals: "demandez des gains ou des sauvetages : --goal win, --win-in et --unique ne vont pas avec --goal save ou --save-in"
  range: "{flag} {word} est impossible : la valeur va de 1 à {most}, et un intervalle est croissant, comme 2-4"
  level: un problème n’a qu’une clé, donc son niveau d’unicité est key, line ou strict
  tiles: un jeu de tuiles ne vaut que pour la règle avancée
  moving: dans la phase de déplacement, les 18 tuiles sont posées, ce que --max-tiles exclut
  key: --key désigne un coup dans une esquisse, et demande donc --around
  span: "{word} n’est ni un nombre ni un intervalle : on compte à partir de 1, comme dans 3 ou 2-4"
  games: "--from : aucune partie n’est légale : écrivez-en une par ligne, comme a1 b2 b1 c1"
plan:
  syntax: "{place} : le plan n’est pas du YAML valide : {fault}"
  list: "{place} : un plan est une liste de créneaux, un par ligne, comme « - {example} »"
  keys: "un créneau a des clés, comme {example}"
  long: le plan dépasse la limite de 1 Mo
  twice: "{key} figure deux fois : n’en gardez qu’une"
  value: "{key} : {fault}"
  slot: "créneau {number} : {fault}"
theme:
  unknown: "{theme} n’est pas un thème"
  both: le thème {theme} est à la fois demandé et exclu
  advanced: le thème {theme} demande la règle avancée
  not-win: aucun gain n’a le thème {theme}
  not-save: aucun sauvetage n’a le thème {theme}
  placing: le thème last-tile demande un problème qui commence dans la phase de pose
  fork: le thème fork est demandé, mais toute fourchette a le thème double-threat, qui est exclu
  forcing: avec le thème forcing, chaque coup menace, ce qui exclut les thèmes quiet-key et zugzwang
never:
  small: un problème de difficulté 1 compte au plus {what} tuiles, trop peu pour la phase de déplacement
  over: aucun {kind} n’a une difficulté supérieure à {what}
  under: aucun {kind} n’a une difficulté inférieure à {what}
  obvious: un {kind} de difficulté 1 a une clé que joue tout débutant
  tiles: aucun {kind} ne compte moins de {what} tuiles
  theme: aucun {kind} n’a le thème {what}
  laying: aucun {kind} par la pose d’une tuile n’a le thème {what}
  rare: un {kind} n’a presque jamais le thème {what}
instead:
  small: en augmentant --difficulty, ou en changeant --phase ou --theme
  over: en augmentant {flag} ou en baissant --difficulty
  under: en baissant {flag} ou en augmentant --difficulty
  obvious: en augmentant --difficulty
  tiles: en augmentant --max-tiles
  theme: en augmentant {flag} ou en changeant --theme
  laying: en augmentant {flag}, ou avec --phase moving
  rare: en augmentant {flag}
short:
  try: "{cause} ; essayez {advice}"
  none: "aucun problème trouvé : {why}"
  some: "problèmes trouvés : {found} sur {n}, car {why}"
  plan: "problèmes du plan trouvés : {found} sur {n}"
  lines: "{first}.\n{next}"
  spent: une longue recherche n’a donné aucun nouveau {kind}
  around: une longue recherche n’a donné aucun nouveau {kind} autour de l’esquisse, bien qu’il puisse en exister
  games: les parties n’en contiennent pas d’autres
  dry: la recherche d’un nouveau {kind} s’est tarie
  shared: Les autres longueurs se partagent le compte, car {cause}.
loosen:
  difficulty: "en élargissant --difficulty ou en changeant {flag} (problèmes corrects d’une autre difficulté : {refused})"
  theme: "sans --theme, ou en changeant {flag}, --phase ou --variant (problèmes corrects auxquels manquait un thème : {refused})"
  without-theme: "sans --without-theme (problèmes corrects ainsi écartés : {refused})"
  forced-block: "avec --theme forced-block (problèmes corrects au-delà du dixième permis à ce thème : {refused})"
  double-move: "avec --theme double-move (problèmes corrects au-delà du dixième permis à ce thème : {refused})"
  alike: "en baissant --count, en élargissant {flag} ou en allégeant --exclude (problèmes corrects trop semblables à d’autres : {refused})"
  lower: en baissant {flag}
  length: en changeant {flag}
  or: "{first}, ou {next}"
  grades: en élargissant --difficulty
  max-tiles: en augmentant --max-tiles
  tiles: en changeant --tiles
run:
  seed: "Graine : {seed}"
  complete: "{folder} est déjà complet."
  resuming:
    one: Reprise avec {n} problème.
    other: Reprise avec {n} problèmes.
  missing: "introuvable, et cette version ne le produit pas avec ces options : remettez-en une copie, ou retirez ce nom de la liste avec pack remove"
  again: "{file} manquait, et a été récrit."
  attempts:
    one: "{found} sur {count}, après {n} essai"
    other: "{found} sur {count}, après {n} essais"
  positions:
    one: "{found} dans {n} position"
    other: "{found} dans {n} positions"
  repeating: "{progress} ; les idées neuves s’épuisent"
end:
  holds:
    one: "{folder} contient {n} problème"
    other: "{folder} contient {n} problèmes"
  listed: "{holds} ; fivefive check en refait la preuve."
  sat:
    one: "{holds}, prouvé par SAT et noté."
    other: "{holds}, prouvés par SAT et notés."
  search:
    one: "{holds}, prouvé par la recherche et noté."
    other: "{holds}, prouvés par la recherche et notés."
  both: "{holds}, prouvés et notés. SAT en a prouvé {sat}, et la recherche {search}."
  full: "{fault} : faites-en davantage avec --shard"
  limit: "fivefive : --time-limit a arrêté la recherche. {holds} ; relancez la commande pour continuer."
  stopped: Arrêt. {holds} ; relancez la commande pour continuer.
