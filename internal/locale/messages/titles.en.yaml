# Titles that the program gives to packs. An export translates a title that matches the
# English, so these must stay as they are in the packs' files.
generated:
  win: Win in {range}
  save: Save in {range}
  simple: simple rule
  advanced: advanced rule
  placing: placing phase
  moving: moving phase
  chosen: Chosen puzzles
  plan: Puzzles to a plan
