block:
  name: "Block"
  idea: "The dangerous line must be blocked now."
block-and-attack:
  name: "Block and attack"
  idea: "One tile does two jobs: it blocks the opponent's line and makes a threat."
borrowed-line:
  name: "Borrowed line"
  idea: "Strokes count whatever their colour: most of the winning line belongs to the opponent."
broken-three:
  name: "Broken three"
  idea: "A three with a hole in it is easy to overlook: filling the hole makes a four."
clearance:
  name: "Clearance"
  idea: "A tile leaves its cell, and the attack later comes back to that very cell."
comeback:
  name: "Comeback"
  idea: "A stranded tile must come back, and it chooses its cell well."
counter-threat:
  name: "Counter-threat"
  idea: "The defender answers with a threat, and the attack must be ready for it."
counterattack:
  name: "Counterattack"
  idea: "No block holds: the defence starts with a threat of its own."
decoy:
  name: "Decoy"
  idea: "A defending tile is drawn away, and the attack goes through the cell that it leaves."
double-block:
  name: "Double block"
  idea: "One tile blocks two lines, where they cross."
double-move:
  name: "Double move"
  idea: "The answer depends on when a lone tile is brought back."
double-threat:
  name: "Double threat"
  idea: "One move makes two threats, and only one can be met."
extra-move:
  name: "Extra move"
  idea: "Leaving one of your own tiles alone earns a second move in a row."
five:
  name: "Five in a row"
  idea: "One move completes a line."
forced-block:
  name: "Forced block"
  idea: "The opponent threatens to win at once, and only one move stops it."
forcing:
  name: "Forcing sequence"
  idea: "Every move threatens to win at once, so the defender never has a free move."
fork:
  name: "Fork"
  idea: "Two lines in different directions come to four at once."
four-three:
  name: "Four and three"
  idea: "One move makes a four and an open three: while the four is blocked, the three wins."
gap:
  name: "The gap"
  idea: "The last tile goes into a gap, not at the end of the line."
helping-tile:
  name: "Unwilling help"
  idea: "The defender's own move supplies a stroke of the winning line."
kept-tile:
  name: "Kept in reserve"
  idea: "The tile that looks right for the first move must be kept for a later one."
last-tile:
  name: "The last tile"
  idea: "The hands run out, and a tile that is already on the table finishes the line."
missing-stroke:
  name: "Missing stroke"
  idea: "A four is safe to make when the opponent has no tile with the stroke to complete it."
open-four:
  name: "Open four"
  idea: "Four in a row with both ends free cannot be stopped by one tile."
open-three:
  name: "Open three"
  idea: "An open three threatens to become a four with both ends free."
pinned-tile:
  name: "Pinned tile"
  idea: "A tile that looks free to move holds the table together, so another must go."
prevention:
  name: "Prevention"
  idea: "The key blocks no three or four: it spoils what the attack would need later."
quiet-key:
  name: "Quiet key"
  idea: "The key makes no four, and not even a three: it only prepares."
right-block:
  name: "The right block"
  idea: "There are several cells to block on, and only one of them holds."
right-tile:
  name: "The right tile"
  idea: "Finding the cell is only half of it: only one of the moves that go there works."
run-of-threes:
  name: "A run of threes"
  idea: "One open three follows another, and each block leaves the attacker a tile further on."
sacrifice:
  name: "Giving up a line"
  idea: "The key breaks up a promising line, because its tile is worth more elsewhere."
split:
  name: "Split table"
  idea: "The table falls into more than one group."
stranding:
  name: "Stranding"
  idea: "A move cuts off a tile of the opponent, who may move nothing else until it is back."
tempo:
  name: "Gaining a tempo"
  idea: "A threat that is easily met puts a tile in place for free, and the real attack follows."
tempting-defence:
  name: "Tempting defence"
  idea: "The natural defence is not enough."
turn:
  name: "Turning a tile"
  idea: "A quarter turn gives a tile a new stroke without moving it."
two-threes:
  name: "Two threes"
  idea: "One tile makes two open threes, and a block stops only one of them."
used-up-stroke:
  name: "Using up a stroke"
  idea: "The defender is made to spend their last tile with the stroke that matters."
zugzwang:
  name: "Zugzwang"
  idea: "Nothing is threatened, but the defender must move, and every move gives something away."
