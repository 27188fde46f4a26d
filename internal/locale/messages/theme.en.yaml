block:
  name: "Block"
  definition: "The key of a save blocks a three or a four."
  idea: "The dangerous line must be blocked now."
block-and-attack:
  name: "Block and attack"
  definition: "A move blocks a direct threat or an open three, and makes a direct threat or an open three of its own."
  idea: "One tile does two jobs: it blocks the opponent's line and makes a threat."
borrowed-line:
  name: "Borrowed line"
  definition: "More than half the tiles of the winning line are the defender's."
  idea: "Strokes count whatever their colour: most of the winning line belongs to the opponent."
broken-three:
  name: "Broken three"
  definition: "A move makes a direct threat by filling the hole between two tiles of a three."
  idea: "A three with a hole in it is easy to overlook: filling the hole makes a four."
clearance:
  name: "Clearance"
  definition: "The attacker moves a tile to a cell that one of their earlier moves left."
  idea: "A tile leaves its cell, and the attack later comes back to that very cell."
comeback:
  name: "Comeback"
  definition: "The player to move starts with a stranded tile, and so must move one."
  idea: "A stranded tile must come back, and it chooses its cell well."
counter-threat:
  name: "Counter-threat"
  definition: "One of the defender's moves makes a direct threat."
  idea: "The defender answers with a threat, and the attack must be ready for it."
counterattack:
  name: "Counterattack"
  definition: "The key of a save blocks no three or four, and makes a direct threat."
  idea: "No block holds: the defence starts with a threat of its own."
decoy:
  name: "Decoy"
  definition: "A tile of the defender leaves its cell, to meet a direct threat or because it is stranded, and the attacker later takes that cell."
  idea: "A defending tile is drawn away, and the attack goes through the cell that it leaves."
double-block:
  name: "Double block"
  definition: "The key blocks threes or fours in two directions."
  idea: "One tile blocks two lines, where they cross."
double-move:
  name: "Double move"
  definition: "The solution has a double move, or the answer is not the same under both readings of the lone tile."
  idea: "The answer depends on when a lone tile is brought back."
double-threat:
  name: "Double threat"
  definition: "A move threatens to complete a line on two or more cells."
  idea: "One move makes two threats, and only one can be met."
extra-move:
  name: "Extra move"
  definition: "The player who solves the puzzle leaves one of their own tiles alone, and so moves twice in a row."
  idea: "Leaving one of your own tiles alone earns a second move in a row."
five:
  name: "Five in a row"
  definition: "A win in 1."
  idea: "One move completes a line."
forced-block:
  name: "Forced block"
  definition: "There are other legal moves, and every one of them loses at once."
  idea: "The opponent threatens to win at once, and only one move stops it."
forcing:
  name: "Forcing sequence"
  definition: "In a win in 3 or more, each of the attacker's moves before the last makes a direct threat."
  idea: "Every move threatens to win at once, so the defender never has a free move."
fork:
  name: "Fork"
  definition: "A double threat whose lines run in different directions."
  idea: "Two lines in different directions come to four at once."
four-three:
  name: "Four and three"
  definition: "A move makes both a direct threat and an open three, which the attacker later extends."
  idea: "One move makes a four and an open three: while the four is blocked, the three wins."
gap:
  name: "The gap"
  definition: "The winning move is made inside the line, not at an end."
  idea: "The last tile goes into a gap, not at the end of the line."
helping-tile:
  name: "Unwilling help"
  definition: "A tile that the defender plays ends up in the winning line."
  idea: "The defender's own move supplies a stroke of the winning line."
kept-tile:
  name: "Kept in reserve"
  definition: "A tile that the attacker plays later would have looked as good on the key's cell."
  idea: "The tile that looks right for the first move must be kept for a later one."
last-tile:
  name: "The last tile"
  definition: "The puzzle starts with tiles in hand, and is won by moving or turning a tile."
  idea: "The hands run out, and a tile that is already on the table finishes the line."
missing-stroke:
  name: "Missing stroke"
  definition: "At their last turn the defender faces a direct threat, and has no tile to spare that shows the winning stroke."
  idea: "A four is safe to make when the opponent has no tile with the stroke to complete it."
open-four:
  name: "Open four"
  definition: "A move makes four in a row and threatens to complete it at either end."
  idea: "Four in a row with both ends free cannot be stopped by one tile."
open-three:
  name: "Open three"
  definition: "A move with no direct threat makes one open three, which the attacker later extends."
  idea: "An open three threatens to become a four with both ends free."
pinned-tile:
  name: "Pinned tile"
  definition: "Another tile would look as good on the key's cell, but moving it splits the table, which the key keeps whole."
  idea: "A tile that looks free to move holds the table together, so another must go."
prevention:
  name: "Prevention"
  definition: "The key of a save in 2 or more blocks no three or four, and makes no direct threat."
  idea: "The key blocks no three or four: it spoils what the attack would need later."
quiet-key:
  name: "Quiet key"
  definition: "The key makes no three, four or direct threat, meets no direct threat, and starts no double move."
  idea: "The key makes no four, and not even a three: it only prepares."
right-block:
  name: "The right block"
  definition: "The key blocks a three or a four, and a tempting block on another cell loses."
  idea: "There are several cells to block on, and only one of them holds."
right-tile:
  name: "The right tile"
  definition: "Another move to the key's cell looks as good and does not lose at once, but fails."
  idea: "Finding the cell is only half of it: only one of the moves that go there works."
run-of-threes:
  name: "A run of threes"
  definition: "Two or more of the attacker's moves make an open three and no direct threat."
  idea: "One open three follows another, and each block leaves the attacker a tile further on."
sacrifice:
  name: "Giving up a line"
  definition: "The key takes a tile that is not stranded away from one of its player's threes or fours."
  idea: "The key breaks up a promising line, because its tile is worth more elsewhere."
split:
  name: "Split table"
  definition: "The table is in more than one group at the start, or after a move of the solution."
  idea: "The table falls into more than one group."
stranding:
  name: "Stranding"
  definition: "A move splits the table and cuts off one or more of the opponent's tiles."
  idea: "A move cuts off a tile of the opponent, who may move nothing else until it is back."
tempo:
  name: "Gaining a tempo"
  definition: "In a win in 4 or more, the key makes a direct threat, and the attacker's next move neither makes one nor starts a double move."
  idea: "A threat that is easily met puts a tile in place for free, and the real attack follows."
tempting-defence:
  name: "Tempting defence"
  definition: "Another move blocks a three or a four and does not lose at once, but loses later."
  idea: "The natural defence is not enough."
turn:
  name: "Turning a tile"
  definition: "The player who solves the puzzle turns a tile where it lies."
  idea: "A quarter turn gives a tile a new stroke without moving it."
two-threes:
  name: "Two threes"
  definition: "A move with no direct threat makes open threes in two directions, and the attacker later extends one."
  idea: "One tile makes two open threes, and a block stops only one of them."
used-up-stroke:
  name: "Using up a stroke"
  definition: "Before their last turn, the defender lays their last tile that can show the winning stroke, with others still in hand."
  idea: "The defender is made to spend their last tile with the stroke that matters."
zugzwang:
  name: "Zugzwang"
  definition: "A move of the attacker threatens nothing: the defender loses only by having to move."
  idea: "Nothing is threatened, but the defender must move, and every move gives something away."
