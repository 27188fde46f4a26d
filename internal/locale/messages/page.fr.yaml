needs-script: Cette page a besoin de JavaScript. Activez-le, puis rechargez la page.
old-browser: Ce navigateur est trop ancien pour ouvrir les problèmes. Essayez-en un plus récent.
no-storage: Ce navigateur refuse d’enregistrer votre progression. Gardez la page ouverte, ou autorisez-la à stocker des données.
no-such-puzzle: "Cette page n’a pas de problème « {name} » : voici le problème {number}."
unprepared: Le problème n’a pas pu être préparé ({why}).
home: Atelier
puzzles: Problèmes
previous: Problème précédent
next: Problème suivant
hint: Indice
undo: Annuler
restart: Rejouer
solution: Solution
take-back: Réessayer
reveal: Voir pourquoi
forget: Effacer la progression
forget-ask: Oublier quels problèmes vous avez résolus ?
goal:
  simple: Au 5/5, on gagne en alignant cinq tuiles de sa couleur.
  advanced: Au 5/5, on gagne en alignant cinq tuiles, bleues ou vertes, dont les traits se suivent.
progress:
  solved:
    one: "{n} résolu sur {total}"
    other: "{n} résolus sur {total}"
  helped:
    one: "{n} autre avec indices"
    other: "{n} autres avec indices"
  seen:
    one: "{n} solution vue"
    other: "{n} solutions vues"
standing:
  hinted: indice demandé
  solved: résolu
  helped: résolu avec indices
  seen: solution vue
idea: "L’idée. {idea}"
played: Vous jouez {move}.
hands-empty: "Les deux mains sont vides : on déplace désormais les tuiles de la table."
left:
  one: Il vous reste {n} coup, qui doit compléter une ligne.
  other: Il vous reste {n} coups.
right:
  move: "{move} est juste."
  again: "{move} est juste. Ce coup isole une seule de vos tuiles : vous rejouez."
reply:
  forced: Ce coup isole une de vos tuiles, que vous devez ramener, par exemple par {back}.
  once: "{opponent} répond {reply}."
  twice: "{opponent} répond {reply}, ce qui laisse sa tuile en {lone} seule à l’écart et le fait rejouer : {second}."
  no-win: Vous ne pouvez plus gagner à temps.
  line: Sa ligne est complète.
  kept-back: La réponse de {opponent} dévoilerait la solution.
wrong:
  fails: "{move} échoue."
  again: "{move} vous fait rejouer, mais vous ne pouvez plus gagner à temps."
  last: "{move} ne complète pas de ligne, et c’était votre dernier coup."
  slow: "{move} gagne, mais trop lentement : en {n} coups, et vous n’en avez que {left}."
  loses:
    one: "{move} perd : {opponent} peut alors gagner en {n} coup."
    other: "{move} perd : {opponent} peut alors gagner en {n} coups."
solved:
  alone: Bravo !
  helped: Résolu, avec des indices.
  seen: Bien joué, même si vous aviez vu la solution.
  win: "{move} complète la ligne."
  save:
    one: "{move} est le seul coup qui ne perde pas aussitôt."
    other: "{move} est le seul coup qui ne perde pas en {n} coups ou moins."
advice:
  preparing: Patientez pendant la préparation du problème.
  wait: Attendez la réponse.
  watch: Regardez la solution, ou annulez pour reprendre la main.
  retry: Appuyez sur « Réessayer ».
  take-back: Appuyez sur « Réessayer », ou touchez la table.
  retry-or-reveal: Réessayez, ou appuyez sur « Voir pourquoi », qui compte comme un indice.
  next: Passez au problème suivant.
ending:
  some: "C’était le dernier problème : {progress}. Revenez au problème {number}, qui reste à résoudre."
  all: "C’est la fin : {progress}. Merci d’avoir joué ! Choisissez un problème dans la liste pour le rejouer."
help:
  open: Comment jouer
  close: Retour
  pointer:
    heading: À la souris ou au doigt
    text: >-
      Des points marquent les cases jouables. Choisissez une tuile puis un point, ou faites-y glisser la
      tuile. Pour faire pivoter une tuile, choisissez-la, puis « Pivoter ».
  keys:
    heading: Au clavier
    text: >-
      Tab mène à la table et à votre main. Les flèches déplacent le curseur, Entrée choisit et Échap repose.
      T fait pivoter, H donne un indice, U annule, N et P changent de problème.
  notation:
    heading: La notation des coups
    text: >-
      d4 pose une tuile en d4, et c3-d4 en déplace une. d4=hu pose ou fait pivoter une tuile pour qu’elle
      montre h et u. Les traits sont h ─, v │, d ╲ et u ╱. La colonne _a précède la colonne a, et la rangée _1 la rangée 1.
