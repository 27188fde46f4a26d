type: Tapez les coups, puis Ctrl-D (sous Windows, Ctrl-Z et Entrée).
judging: Examen du coup {number}
mark:
  blunder: "{move} est une gaffe."
  missed-win: "{move} manque un gain, en regardant {n} coups à l’avance."
  slower-win: "{move} gagne plus lentement."
deeper: "{move} est une gaffe, que l’on voit en regardant {n} coups à l’avance."
legend:
  played: Sur la table, le signe « ? » marque le coup joué.
  better: Sur la table, « ? » marque le coup joué et « ! » la case d’un meilleur coup.
best-play: "Meilleure suite :"
starts: "{player} commence."
