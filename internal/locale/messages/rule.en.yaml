# Errors in a position or a move.
blue: "Blue"
green: "Green"
