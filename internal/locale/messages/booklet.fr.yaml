tagline:
  win: Trouvez le gain forcé
  save: Trouvez le seul bon coup
contents: Sommaire
introduction: Avant-propos
rules: Les règles
guide: Mode d’emploi
puzzles: Les problèmes
range: Problèmes {first} à {last}
see:
  hints: "Indices : page {n}"
  solutions: "Solutions : page {n}"
goals: "On gagne en alignant cinq tuiles : de sa couleur en règle simple, bleues ou vertes mais dont les traits se suivent en règle avancée."
solutions: Solutions
diagrams:
  heading: Les diagrammes
  text: >-
    Les lettres désignent les colonnes, et les nombres les rangées. Tant qu’il reste des tuiles à poser, les
    deux mains figurent sous la table. Les points noirs indiquent la difficulté, de un à cinq. Si un problème
    vous résiste, consultez les indices avant la solution.
notation:
  heading: La notation des coups
  text: >-
    d4 signifie que l’on pose une tuile en d4, et c3-d4 que l’on en déplace une de c3 en d4. Vos coups sont
    numérotés, et chacun est suivi de la réponse adverse ; citée seule, celle-ci est précédée de « 1… ».
    Hors du diagramme, la colonne _a précède la colonne a, et la rangée _1 la rangée 1.
strokes:
  heading: La notation des traits
  text: >-
    Dans un coup, un trait se note par une lettre : h pour ─ (horizontal), v pour │ (vertical), d pour ╲
    (descendant vers la droite) et u pour ╱ (montant vers la droite). Ainsi, d4=hu pose en d4 une tuile qui montre
    h et u, ou fait pivoter ainsi celle qui s’y trouve. Une diagonale descendante demande le trait ╲ sur chacune de
    ses tuiles, et une diagonale montante le trait ╱.
words:
  heading: Les mots des solutions
  text: >-
    Un quatre est une ligne à laquelle il ne manque qu’une tuile ; à un trois, il en manque deux. Un trois est
    ouvert si une tuile suffit à en faire un quatre libre aux deux bouts. Une menace est un gain que vous
    pourriez forcer si l’adversaire passait son tour. Une tuile est clouée si la déplacer en isolerait d’autres
    de son camp. Un dual est une seconde façon de gagner après la clé.
unique:
  line:
    heading: Une seule solution
    text: >-
      Chaque gain a été démontré par ordinateur. Il n’en existe pas de plus rapide, et un seul premier coup, la
      clé, gagne à temps. Dans la variante principale, chacun de vos coups suivants est lui aussi unique, sauf
      celui qui complète la ligne. D’autres défenses, même aussi longues, peuvent vous laisser plusieurs façons de gagner.
  key:
    heading: Un seul premier coup
    text: >-
      Chaque gain a été démontré par ordinateur. Il n’en existe pas de plus rapide, et un seul premier coup, la
      clé, gagne à temps, sauf si la solution en cite d’autres. Après la clé, plusieurs suites sont parfois
      possibles ; la solution en donne une.
reading:
  heading: Lire une solution
  text: >-
    La variante principale est en gras, et le diagramme en montre la fin. Chaque tuile jouée porte le numéro de
    son dernier coup, un contour en pointillé marque la case qu’une tuile a quittée, et la ligne gagnante est sur une large
    bande jaune. Une bande violette, plus étroite, marque une autre ligne citée par l’idée, et un cadre en tirets
    la case d’une tuile isolée ou clouée.
    Viennent ensuite l’idée, la clé, les défenses notables et l’essai, s’il y en a un : un coup tentant, mais qui
    échoue. Le point d’exclamation signale la clé, le point d’interrogation un essai.
lesson:
  idea: Idée
  key: Clé
  variations: Variantes
  try: Essai
  tries: Essais
hints:
  heading: Indices
  text: Lisez un indice, puis cherchez encore. Le premier dit où regarder, le deuxième donne l’idée, et le troisième la tuile ou la case.
  first: Premiers indices
  second: Deuxièmes indices
  third: Troisièmes indices
cut-out:
  heading: Tuiles à découper
  text: Photocopiez cette page, collez la copie sur du carton, puis découpez-la en suivant le quadrillage.
  simple: En règle simple, ne tenez pas compte des traits.
