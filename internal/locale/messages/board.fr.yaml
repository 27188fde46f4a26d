table: La table
empty: vide
stranded: isolée
playable: jouable
turn: Pivoter
prompt:
  lay: Choisissez un point pour y poser une tuile.
  lay-or-turn: Choisissez un point pour y poser la tuile, ou faites-la d’abord pivoter.
  pick-from-hand: Prenez une tuile dans votre main, puis choisissez un point.
  move: Choisissez une de vos tuiles sur la table pour la déplacer.
  move-or-turn: Choisissez une de vos tuiles sur la table pour la déplacer ou la faire pivoter.
  bring-back: "Vous devez ramener une tuile isolée : choisissez la vôtre dans son cadre en tirets."
  land: Choisissez un point pour y déplacer la tuile.
  land-or-turn: Choisissez un point pour y déplacer la tuile, ou faites-la pivoter.
refusal:
  nothing-held: Vous ne tenez aucune tuile.
  taken: Cette case est prise.
  not-there: La tuile ne peut pas aller là.
  not-yours: Cette tuile n’est pas à vous.
  not-that-tile: Cette tuile ne peut pas bouger pour l’instant.
  cannot-turn: Cette tuile ne peut pas pivoter.
