block:
  name: "Blocage"
  definition: "La clé d’une parade bloque un trois ou un quatre."
  idea: "Il faut bloquer la ligne dangereuse sans attendre."
block-and-attack:
  name: "Bloquer en attaquant"
  definition: "Un coup bloque une menace directe ou un trois ouvert, tout en créant une menace directe ou un trois ouvert."
  idea: "Une même tuile a deux rôles : elle bloque la ligne adverse et crée une menace."
borrowed-line:
  name: "Ligne empruntée"
  definition: "Plus de la moitié des tuiles de la ligne gagnante sont au défenseur."
  idea: "Les traits comptent quelle que soit leur couleur : la ligne gagnante est surtout faite de tuiles adverses."
broken-three:
  name: "Trois brisé"
  definition: "Un coup crée une menace directe en comblant le trou entre deux tuiles d’un trois."
  idea: "Un trois troué passe facilement inaperçu : combler le trou en fait un quatre."
clearance:
  name: "Dégagement"
  definition: "L’attaquant amène une tuile sur une case qu’un de ses coups précédents a libérée."
  idea: "Une tuile quitte sa case, et l’attaque revient ensuite sur cette même case."
comeback:
  name: "Le retour"
  definition: "Le joueur au trait a une tuile isolée et doit donc en déplacer une."
  idea: "Une tuile isolée doit revenir, et elle choisit bien sa case."
counter-threat:
  name: "Contre-menace"
  definition: "Un coup du défenseur crée une menace directe."
  idea: "Le défenseur répond par une menace, et l’attaque doit l’avoir prévue."
counterattack:
  name: "Contre-attaque"
  definition: "La clé d’une parade ne bloque ni trois ni quatre, et crée une menace directe."
  idea: "Aucun blocage ne tient : la défense commence par une menace."
decoy:
  name: "Déviation"
  definition: "Une tuile du défenseur quitte sa case, pour parer une menace directe ou parce qu’elle est isolée, et l’attaquant occupe ensuite cette case."
  idea: "Une tuile adverse est attirée ailleurs, et l’attaque passe par la case qu’elle libère."
double-block:
  name: "Double blocage"
  definition: "La clé bloque des trois ou des quatre dans deux directions."
  idea: "Une seule tuile bloque deux lignes, là où elles se croisent."
double-move:
  name: "Coup double"
  definition: "La solution comporte un coup double, ou la réponse n’est pas la même selon les deux lectures de la règle de la tuile isolée."
  idea: "La réponse dépend du moment où l’on ramène une tuile isolée."
double-threat:
  name: "Double menace"
  definition: "Un coup menace de compléter une ligne sur deux cases ou plus."
  idea: "Un seul coup crée deux menaces, et l’on ne peut en parer qu’une."
extra-move:
  name: "Coup supplémentaire"
  definition: "Le joueur qui résout le problème isole une seule de ses tuiles et joue ainsi deux fois de suite."
  idea: "Isoler une seule de ses propres tuiles permet de rejouer aussitôt."
five:
  name: "Cinq à la suite"
  definition: "Un gain en un coup."
  idea: "Un seul coup complète une ligne."
forced-block:
  name: "Blocage forcé"
  definition: "D’autres coups sont permis, mais tous perdent aussitôt."
  idea: "L’adversaire menace de gagner aussitôt, et un seul coup l’en empêche."
forcing:
  name: "Suite forcée"
  definition: "Dans un gain en 3 coups ou plus, chaque coup de l’attaquant avant le dernier crée une menace directe."
  idea: "Chaque coup menace de gagner aussitôt : le défenseur n’a jamais le temps de souffler."
fork:
  name: "Fourchette"
  definition: "Une double menace dont les lignes suivent des directions différentes."
  idea: "Deux lignes de directions différentes arrivent à quatre en même temps."
four-three:
  name: "Quatre et trois"
  definition: "Un coup crée à la fois une menace directe et un trois ouvert, que l’attaquant prolonge ensuite."
  idea: "Un seul coup forme un quatre et un trois ouvert : pendant que l’on bloque le quatre, le trois l’emporte."
gap:
  name: "Le trou"
  definition: "Le coup gagnant se joue à l’intérieur de la ligne, et non à un bout."
  idea: "La dernière tuile comble un trou au lieu de prolonger la ligne."
helping-tile:
  name: "L’aide forcée"
  definition: "Une tuile jouée par le défenseur finit dans la ligne gagnante."
  idea: "Le coup du défenseur fournit lui-même un trait de la ligne gagnante."
kept-tile:
  name: "La réserve"
  definition: "Une tuile que l’attaquant joue plus tard aurait paru aussi bonne sur la case de la clé."
  idea: "La tuile qui semble convenir au premier coup doit être gardée pour la suite."
last-tile:
  name: "La dernière tuile"
  definition: "Le problème commence avec des tuiles en main et se gagne en déplaçant une tuile ou en la faisant pivoter."
  idea: "Les mains se vident, et c’est une tuile déjà posée qui termine la ligne."
missing-stroke:
  name: "Le trait manquant"
  definition: "À son dernier tour, le défenseur subit une menace directe et n’a aucune tuile disponible portant le trait gagnant."
  idea: "On peut former un quatre sans risque quand l’adversaire n’a aucune tuile portant le trait qui le complète."
open-four:
  name: "Quatre ouvert"
  definition: "Un coup aligne quatre tuiles et menace de compléter la ligne aux deux bouts."
  idea: "Quatre tuiles alignées, libres aux deux bouts, ne se bloquent pas d’une seule tuile."
open-three:
  name: "Trois ouvert"
  definition: "Un coup sans menace directe forme un seul trois ouvert, que l’attaquant prolonge ensuite."
  idea: "Un trois ouvert menace de devenir un quatre libre aux deux bouts."
pinned-tile:
  name: "Tuile clouée"
  definition: "Une autre tuile paraîtrait aussi bonne sur la case de la clé, mais la déplacer scinde la table, que la clé laisse entière."
  idea: "Une tuile qui semble libre tient la table d’un seul tenant : il faut en déplacer une autre."
prevention:
  name: "Prévention"
  definition: "La clé d’une parade en 2 coups ou plus ne bloque ni trois ni quatre, et ne crée aucune menace directe."
  idea: "La clé ne bloque ni trois ni quatre : elle prive l’attaque de ce qu’il lui faudrait plus tard."
quiet-key:
  name: "Clé tranquille"
  definition: "La clé ne forme ni trois, ni quatre, ni menace directe, ne pare aucune menace directe et n’ouvre pas un coup double."
  idea: "La clé ne forme pas de quatre, ni même de trois : elle ne fait que préparer."
right-block:
  name: "Le bon blocage"
  definition: "La clé bloque un trois ou un quatre, et un blocage tentant sur une autre case perd."
  idea: "On peut bloquer sur plusieurs cases, mais une seule tient."
right-tile:
  name: "La bonne tuile"
  definition: "Un autre coup vers la case de la clé paraît aussi bon et ne perd pas aussitôt, mais il échoue."
  idea: "Trouver la case ne suffit pas : un seul des coups qui y mènent convient."
run-of-threes:
  name: "Suite de trois"
  definition: "Au moins deux coups de l’attaquant forment un trois ouvert sans menace directe."
  idea: "Les trois ouverts s’enchaînent, et chaque blocage laisse à l’attaquant une tuile de plus."
sacrifice:
  name: "Ligne sacrifiée"
  definition: "La clé retire une tuile non isolée d’un trois ou d’un quatre de son propre camp."
  idea: "La clé défait une ligne prometteuse, car sa tuile est plus utile ailleurs."
split:
  name: "Table scindée"
  definition: "La table forme plusieurs groupes au départ, ou après un coup de la solution."
  idea: "La table se scinde en plusieurs groupes."
stranding:
  name: "Isolement"
  definition: "Un coup scinde la table et isole une ou plusieurs tuiles adverses."
  idea: "Un coup isole une tuile de l’adversaire, qui ne peut en jouer aucune autre avant de l’avoir ramenée."
tempo:
  name: "Gain de temps"
  definition: "Dans un gain en 4 coups ou plus, la clé crée une menace directe, et le coup suivant de l’attaquant n’en crée pas et n’ouvre pas un coup double."
  idea: "Une menace facile à parer place une tuile sans perdre de temps, puis vient la véritable attaque."
tempting-defence:
  name: "Fausse parade"
  definition: "Un autre coup bloque un trois ou un quatre sans perdre aussitôt, mais il perd plus tard."
  idea: "La défense naturelle ne suffit pas."
turn:
  name: "Le pivot"
  definition: "Le joueur qui résout le problème fait pivoter une tuile sur place."
  idea: "Un quart de tour donne un nouveau trait à une tuile sans la déplacer."
two-threes:
  name: "Double trois"
  definition: "Un coup sans menace directe forme des trois ouverts dans deux directions, et l’attaquant en prolonge un ensuite."
  idea: "Une seule tuile forme deux trois ouverts, et un blocage n’en arrête qu’un."
used-up-stroke:
  name: "Le trait épuisé"
  definition: "Avant son dernier tour, le défenseur pose sa dernière tuile pouvant porter le trait gagnant, alors qu’il en a d’autres en main."
  idea: "Le défenseur est amené à poser sa dernière tuile portant le trait décisif."
zugzwang:
  name: "Zugzwang"
  definition: "Un coup de l’attaquant ne menace rien : le défenseur ne perd que parce qu’il doit jouer."
  idea: "Rien n’est menacé, mais le défenseur doit jouer, et chacun de ses coups cède quelque chose."
