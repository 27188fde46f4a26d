package locale

// The spaces before a colon, a semicolon, ! and ?, and inside « », are no-break spaces.
var french = Words{
	Lang:         "fr",
	DefaultTitle: "Problèmes de 5/5",
	Tagline:      "Trouvez le gain forcé",
	Players:      [2]string{"Bleu", "Vert"},
	Hands:        [2]string{"Main de Bleu", "Main de Vert"},
	Variants:     [2]string{"Règle simple", "Règle avancée"},
	WinInOne:     "{player} joue et gagne en 1 coup",
	WinIn:        "{player} joue et gagne en {n} coups",
	OnePuzzle:    "1 problème",
	Puzzles:      "{n} problèmes",
	Puzzle:       "Problème {n}",
	Difficulty:   "Difficulté {n} sur 5",
	Stranded:     "Tuiles isolées",
	Rules: []Section{
		{"La table", "Bleu (carrés foncés) et Vert (disques clairs) ont neuf tuiles chacun. Il n’y a pas de plateau : " +
			"la grille continue au-delà du diagramme. Deux tuiles se touchent par un côté ou par un coin."},
		{"Gagner", "Une ligne est une suite de cinq cases, horizontale, verticale ou diagonale. En règle simple, " +
			"il faut en remplir une de tuiles de sa couleur. En règle avancée, les couleurs ne comptent pas : la ligne " +
			"est complète quand chacune de ses tuiles porte le trait qui la suit, et celui qui la complète gagne."},
		{"Poser", "Tant qu’il vous reste des tuiles en main, posez-en une sur une case vide qui touche une tuile. " +
			"En règle avancée, vous choisissez la tuile et son orientation."},
		{"Déplacer", "Quand les deux mains sont vides, déplacez une de vos tuiles vers une case vide qui touche " +
			"une autre tuile du groupe principal, c’est-à-dire du plus grand groupe de tuiles qui se touchent (à " +
			"égalité, vous choisissez). La tuile garde son orientation. En règle avancée, vous pouvez préférer faire " +
			"pivoter une de vos tuiles d’un quart de tour, si cela change ses traits. Nul ne peut passer."},
		{"Tuiles isolées", "Un coup peut scinder la table. Les tuiles hors du groupe principal sont isolées ; un cadre " +
			"en pointillé les signale. Si vous en avez, vous devez en ramener une. Quand un coup isole une seule tuile " +
			"d’une table d’un seul tenant, c’est à son propriétaire de jouer : isolez l’une des vôtres, et vous rejouez."},
		{"L’énoncé", "Gagner en 3 coups, c’est compléter une ligne au plus tard à votre troisième coup, quoi que " +
			"fasse l’adversaire. Seuls vos coups comptent, et un coup double compte pour deux."},
	},
	Booklet: Booklet{
		Rules:     "Les règles",
		Solutions: "Solutions",
		CutOut:    "Tuiles à découper",
		Notation: Section{"Notation", "d4 pose une tuile en d4, et c3-d4 en déplace une. Les traits se notent h " +
			"(horizontal), v (vertical), d (descendant) et u (montant) : d4=hu pose une tuile qui montre h et u, ou " +
			"fait pivoter ainsi celle de d4. La colonne _a précède la colonne a, et la rangée _1 la rangée 1."},
		CutOutHelp:   "Collez cette page sur du carton et coupez le long des traits gris. En règle simple, ignorez les traits noirs.",
		CutOutSet:    "Jeu de tuiles : {tiles}",
		OnlyWinInOne: "Aucun autre coup ne complète une ligne.",
		OnlyKey:      "Aucun autre premier coup ne gagne en {n}.",
		SeveralKeys:  "Plusieurs premiers coups gagnent en {n} : {moves}.",
		AndMore:      "{moves} et {n} de plus",
		KeyLevel:     "Aucun autre premier coup ne gagne en {n} ; il peut ensuite y avoir plusieurs suites.",
		LineLevel:    "Contre cette défense, chaque coup de {player}, sauf le dernier, est le seul qui gagne à temps.",
		Strict:       "Contre toutes les défenses les plus longues, chaque coup de {player}, sauf le dernier, est le seul qui gagne à temps.",
		DoubleMove:   "{move} isole une seule tuile : {player} rejoue.",
		OtherTiles:   "Jeu de tuiles spécial",
	},
	Page: Page{
		HowToPlay:   "Comment jouer",
		AllPuzzles:  "Problèmes",
		Table:       "La table",
		NeedsScript: "Cette page a besoin de JavaScript.",
		OldBrowser:  "Ce navigateur est trop ancien pour ouvrir les problèmes.",
		Controls: []Section{
			{"À la souris ou au doigt", "Des points marquent les cases jouables. Pour poser une tuile, choisissez un point ; " +
				"en règle avancée, prenez d’abord la tuile dans votre main, et reprenez-la pour la faire pivoter. Pour déplacer " +
				"une tuile, choisissez-la, puis un point. Pour la faire pivoter sur place, choisissez-la, puis « Pivoter »."},
			{"Au clavier", "Tab mène à la table et à votre main. Sur la table, les flèches déplacent le curseur, et Entrée " +
				"ou Espace choisit. T fait pivoter, H donne un indice, U annule, N et P changent de problème, Échap repose la tuile."},
		},
		Hint:          "Indice",
		Undo:          "Annuler",
		Restart:       "Rejouer",
		ShowSolution:  "Solution",
		Previous:      "Problème précédent",
		Next:          "Problème suivant",
		Turn:          "Pivoter",
		TakeBack:      "Réessayer",
		Forget:        "Effacer la progression",
		ForgetAsk:     "Oublier quels problèmes vous avez résolus ?",
		Progress:      "Résolus : {solved} sur {n}",
		MarkSolved:    "résolu",
		MarkSeen:      "solution vue",
		Lay:           "Posez une tuile sur un point.",
		ChooseAndLay:  "Prenez une tuile dans votre main, puis choisissez un point.",
		Move:          "Choisissez une de vos tuiles à déplacer.",
		MoveOrTurn:    "Choisissez une de vos tuiles à déplacer ou à faire pivoter.",
		MustBringBack: "Vous devez ramener une tuile isolée.",
		Selected:      "Choisissez maintenant un point.",
		NotThere:      "Vous ne pouvez pas jouer là : choisissez un point.",
		NotThatTile:   "Vous ne pouvez pas déplacer cette tuile maintenant.",
		ChooseFirst:   "Choisissez d’abord une tuile.",
		Good:          "{move} est juste.",
		Replied:       "{opponent} répond {reply}.",
		RepliedTwice:  "{opponent} joue deux fois : {reply}.",
		MoveAgain:     "Votre tuile est seule isolée : vous rejouez.",
		OneMoveLeft:   "Complétez maintenant la ligne.",
		MovesLeft:     "Encore {n} coups.",
		Refuted:       "{move} échoue : après {reply}, il n’y a plus de gain à temps.",
		Loses:         "{move} perd : {opponent} complète une ligne par {reply}.",
		NoLine:        "{move} ne complète pas de ligne, et c’était votre dernier coup.",
		NoWinAfter:    "{move} vous fait rejouer, mais il n’y a plus de gain à temps.",
		Solved:        "Bravo ! {move} complète la ligne.",
		Shown:         "{move} complète la ligne.",
		Empty:         "vide",
		Playable:      "jouable",
		Strokes:       [4]string{"horizontal", "vertical", "descendant", "montant"},
	},
	Hints: Hints{
		Win:          "Vous pouvez compléter une ligne tout de suite.",
		DoubleMove:   "Isolez une de vos tuiles pour jouer deux fois.",
		Block:        "Votre adversaire menace de compléter une ligne.",
		DoubleThreat: "Menacez de compléter une ligne sur deux cases à la fois.",
		Threat:       "Menacez de compléter une ligne.",
		Quiet:        "C’est un coup tranquille : il ne crée pas de menace directe.",
		Lift:         "Déplacez la tuile de {from}.",
		Turn:         "Faites pivoter une tuile sur place.",
		Cell:         "Posez une tuile en {to}.",
		Row:          "Posez une tuile sur la rangée {row}.",
		Move:         "Jouez {move}.",
	},
}
