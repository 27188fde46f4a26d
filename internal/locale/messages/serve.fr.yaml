open: Ouvrez cette adresse dans un navigateur. Ctrl-C arrête l’atelier.
folder: Le recueil est enregistré dans {folder}
other-port: "Le port {taken} est pris : le port {port} le remplace."
bad-port: "le port {port} est inutilisable : {cause} ; sans --port, un port libre est choisi"
unkept-key: "La clé ne peut pas être enregistrée, et l’adresse changera au prochain démarrage : {cause}"
no-page: il n’y a pas de page à cette adresse
no-route: "cette route n’existe pas : envoyez un POST à /api/ suivi de solve, check, analyze, review, polish, generate ou export"
no-key: le recueil demande la clé de l’adresse qu’a affichée fivefive serve
foreign-host: l’atelier ne répond qu’à 127.0.0.1 et à localhost
cross-origin: l’atelier ne répond qu’à ses propres pages
busy: "l’atelier est occupé : il traite {most} requêtes de ce genre à la fois ; réessayez dans un instant"
stopped: l’atelier a été arrêté
timeout: le calcul a atteint la limite de {limit}
large-body: la requête dépasse la limite de {limit} Mio
range: "{name} vaut {number} : ici, cela va de 1 à {limit}"
claimed: le N qu’annonce {name}
moves: le nombre de coups
moves-in: le nombre de coups de {name}
long-solution: la solution de {name} est trop longue pour un gain en {limit}, qui est la limite
many-items: le texte dépasse la limite de {limit} positions ou parties
illegal: le coup {number}, {move}, n’est pas permis
stops-short: "Dans cette adresse, {cause}. Seuls les coups qui le précèdent sont affichés."
other-reading: "{cause}. La partie est permise avec l’autre lecture de la tuile isolée : choisissez-la ci-dessus, si vous avez joué ainsi"
bad-zip: "{name} est un zip endommagé"
large-zip: "{name} contient plus de {limit} Mio : décompressez-le, puis utilisez fivefive pack add"
