generated:
  win:
    one: Gain en {range} coup
    other: Gain en {range} coups
  save:
    one: Parade en {range} coup
    other: Parade en {range} coups
  simple: règle simple
  advanced: règle avancée
  placing: phase de pose
  moving: phase de déplacement
  chosen: Problèmes choisis
  plan: Programme de problèmes
