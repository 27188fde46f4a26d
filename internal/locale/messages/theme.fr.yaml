block:
  name: "Blocage"
  idea: "Il faut bloquer la ligne dangereuse sans attendre."
block-and-attack:
  name: "Bloquer en attaquant"
  idea: "Une même tuile a deux rôles : elle bloque la ligne adverse et crée une menace."
borrowed-line:
  name: "Ligne empruntée"
  idea: "Les traits comptent quelle que soit leur couleur : la ligne gagnante est surtout faite de tuiles adverses."
broken-three:
  name: "Trois brisé"
  idea: "Un trois troué passe facilement inaperçu : combler le trou en fait un quatre."
clearance:
  name: "Dégagement"
  idea: "Une tuile quitte sa case, et l’attaque revient ensuite sur cette même case."
comeback:
  name: "Le retour"
  idea: "Une tuile isolée doit revenir, et elle choisit bien sa case."
counter-threat:
  name: "Contre-menace"
  idea: "Le défenseur répond par une menace, et l’attaque doit l’avoir prévue."
counterattack:
  name: "Contre-attaque"
  idea: "Aucun blocage ne tient : la défense commence par une menace."
decoy:
  name: "Déviation"
  idea: "Une tuile adverse est attirée ailleurs, et l’attaque passe par la case qu’elle libère."
double-block:
  name: "Double blocage"
  idea: "Une seule tuile bloque deux lignes, là où elles se croisent."
double-move:
  name: "Coup double"
  idea: "La réponse dépend du moment où l’on ramène une tuile isolée."
double-threat:
  name: "Double menace"
  idea: "Un seul coup crée deux menaces, et l’on ne peut en parer qu’une."
extra-move:
  name: "Coup supplémentaire"
  idea: "Isoler une seule de ses propres tuiles permet de rejouer aussitôt."
five:
  name: "Cinq à la suite"
  idea: "Un seul coup complète une ligne."
forced-block:
  name: "Blocage forcé"
  idea: "L’adversaire menace de gagner aussitôt, et un seul coup l’en empêche."
forcing:
  name: "Suite forcée"
  idea: "Chaque coup menace de gagner aussitôt : le défenseur n’a jamais le temps de souffler."
fork:
  name: "Fourchette"
  idea: "Deux lignes de directions différentes arrivent à quatre en même temps."
four-three:
  name: "Quatre et trois"
  idea: "Un seul coup forme un quatre et un trois ouvert : pendant que l’on bloque le quatre, le trois l’emporte."
gap:
  name: "Le trou"
  idea: "La dernière tuile comble un trou au lieu de prolonger la ligne."
helping-tile:
  name: "L’aide forcée"
  idea: "Le coup du défenseur fournit lui-même un trait de la ligne gagnante."
kept-tile:
  name: "La réserve"
  idea: "La tuile qui semble convenir au premier coup doit être gardée pour la suite."
last-tile:
  name: "La dernière tuile"
  idea: "Les mains se vident, et c’est une tuile déjà posée qui termine la ligne."
missing-stroke:
  name: "Le trait manquant"
  idea: "On peut former un quatre sans risque quand l’adversaire n’a aucune tuile portant le trait qui le complète."
open-four:
  name: "Quatre ouvert"
  idea: "Quatre tuiles alignées, libres aux deux bouts, ne se bloquent pas d’une seule tuile."
open-three:
  name: "Trois ouvert"
  idea: "Un trois ouvert menace de devenir un quatre libre aux deux bouts."
pinned-tile:
  name: "Tuile clouée"
  idea: "Une tuile qui semble libre tient la table d’un seul tenant : il faut en déplacer une autre."
prevention:
  name: "Prévention"
  idea: "La clé ne bloque ni trois ni quatre : elle prive l’attaque de ce qu’il lui faudrait plus tard."
quiet-key:
  name: "Clé tranquille"
  idea: "La clé ne forme pas de quatre, ni même de trois : elle ne fait que préparer."
right-block:
  name: "Le bon blocage"
  idea: "On peut bloquer sur plusieurs cases, mais une seule tient."
right-tile:
  name: "La bonne tuile"
  idea: "Trouver la case ne suffit pas : un seul des coups qui y mènent convient."
run-of-threes:
  name: "Suite de trois"
  idea: "Les trois ouverts s’enchaînent, et chaque blocage laisse à l’attaquant une tuile de plus."
sacrifice:
  name: "Ligne sacrifiée"
  idea: "La clé défait une ligne prometteuse, car sa tuile est plus utile ailleurs."
split:
  name: "Table scindée"
  idea: "La table se scinde en plusieurs groupes."
stranding:
  name: "Isolement"
  idea: "Un coup isole une tuile de l’adversaire, qui ne peut en jouer aucune autre avant de l’avoir ramenée."
tempo:
  name: "Gain de temps"
  idea: "Une menace facile à parer place une tuile sans perdre de temps, puis vient la véritable attaque."
tempting-defence:
  name: "Fausse parade"
  idea: "La défense naturelle ne suffit pas."
turn:
  name: "Le pivot"
  idea: "Un quart de tour donne un nouveau trait à une tuile sans la déplacer."
two-threes:
  name: "Double trois"
  idea: "Une seule tuile forme deux trois ouverts, et un blocage n’en arrête qu’un."
used-up-stroke:
  name: "Le trait épuisé"
  idea: "Le défenseur est amené à poser sa dernière tuile portant le trait décisif."
zugzwang:
  name: "Zugzwang"
  idea: "Rien n’est menacé, mais le défenseur doit jouer, et chacun de ses coups cède quelque chose."
