# Titles that the program gave to packs. An export translates a title that matches the
# English, so these must stay as they are in the packs' files.
shipped:
  starter: First steps
  simple-placing: "Simple rule: laying tiles"
  simple-moving: "Simple rule: moving tiles"
  simple-deep: "Simple rule: wins in six"
  clearance: "Simple rule: making room"
  advanced-placing: "Advanced rule: laying tiles"
  advanced-moving: "Advanced rule: moving and turning tiles"
  advanced-deep: "Advanced rule: wins in four"
  zugzwang: "Advanced rule: losing by having to move"
generated:
  win: Win in {range}
  save: Save in {range}
  simple: simple rule
  advanced: advanced rule
  placing: placing phase
  moving: moving phase
  chosen: Chosen puzzles
