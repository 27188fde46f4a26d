at-once: La clé gagne aussitôt.
makes-fours: La clé se trouve facilement, car elle forme un quatre.
blocks-first: La clé se trouve facilement, car c’est un blocage naturel.
makes-threes: La clé se trouve facilement, car elle forme un trois.
extends-lines: La clé se trouve facilement, car peu de coups sûrs paraissent aussi bons.
capped: La difficulté ne dépasse donc pas {n}, quelle que soit la longueur de la solution.
hidden:
  one: "La clé n’est pas le coup évident : un débutant pourrait bien en essayer d’abord un autre."
  other: "La clé est cachée : un débutant essaierait d’abord environ {n} cases."
tries:
  one: "{moves} paraît meilleur que la clé, et n’échoue que sur une seule défense."
  other: "{moves} paraissent meilleurs que la clé, et chacun n’échoue que sur une seule défense."
defences:
  one: "{moves} semble parer la menace, mais perd."
  other: "{moves} semblent parer la menace, mais perdent."
not-forcing: "{moves} ne crée aucune menace directe : on le manque en ne suivant que les coups forçants."
crossing: Il faut voir ensemble deux lignes qui se croisent.
not-a-block: La clé ne bloque ni trois ni quatre.
one-short:
  one: Calculer {n} coup ne suffit pas à écarter les coups qui paraissent aussi bons.
  other: Calculer {n} coups ne suffit pas à écarter les coups qui paraissent aussi bons.
later:
  one: "Dans la suite, {moves} n’est pas évident."
  other: "Dans la suite, {moves} ne sont pas évidents."
depth:
  one: Le gain demande {n} coup.
  other: Le gain demande {n} coups.
save-depth:
  one: Le danger est à {n} coup.
  other: Le danger est à {n} coups.
choice:
  one: Il y a {n} coup possible.
  other: Il y a {n} coups possibles.
tiles: Il y a {n} tuiles à embrasser du regard.
strokes: Les tuiles portent {n} traits.
crowded: C’est trop à examiner pour la difficulté la plus basse.
