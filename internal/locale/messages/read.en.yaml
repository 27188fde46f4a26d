# Errors in a file of puzzles.
row-name: 'row {row} is expected here: number every row from the top down, as in "{row} . B G", or none, and write . for each empty cell'
row-numbers: 'the numbers may name the rows, or count empty cells: write . for each empty cell, and only a space after a row''s name, as in "1 . B G"'
run-of-marks: 'a run of marks between spaces may be one empty cell or several: write one mark for each, as in ". . B"'
spaces: 'the spaces in this row may stand for empty cells: write . for each, as in ". B . G", and start every row in the same column'
blank-row: 'this blank line may stand for an empty row: write "." on it if it does, or remove it'
one-value: "one value is expected, not a list or keys; quote text that starts with a bracket"
too-large: "{text} is too large"
not-whole: "{text} is not a whole number"
is-zero: "it must be from 1 to {limit}, not 0"
over-limit: "{number} is over the limit of {limit}"
plain-list: "a list of plain values is expected"
empty-item: "item {number} of the list is empty"
not-puzzle: "an item of the list is not a puzzle: write keys such as variant, to_move and table, or a position such as simple:g:1B/BG"
folded: 'the table is folded onto one line, so its rows cannot be told apart: write "table: |", then a row a line, indented'
dash-row: 'this row of the table is not plain text, and a dash may be an empty cell or start a list: put the row in quotes, as in - "- B G", or write "table: |", then a row a line, indented'
in-key: "{key}: {cause} (for example, {example})"
repeated: "the key {key} is repeated from line {line}: keep one, or put a line of --- between two puzzles"
unknown-key: "unknown key {key}: the keys are {keys}; start a key of your own with x-"
misspelt-key: "unknown key {key}: did you mean {meant}?"
chapter-list: 'a chapter has no list of its own: list every file under the pack''s puzzles, and name the chapter''s first one, as in "first: second.yaml"'
pack-key: "unknown key {key}: it belongs in a pack.yaml, which is read by naming its folder; in one file, put a line of --- between puzzles"
newer-format: "the file has format {format}, which is newer than this program's format {newest}: get a newer fivefive"
format-zero: "formats start at 1"
report: "this looks like a command's text for people, which cannot be read back with its claims, so it is not read: run the command with --json, or polish with --out; if the words are your own, start them with #"
large-document: "the document that starts here is larger than the limit of 1 MB: put a line of --- between puzzles, or write JSON with one on each line"
csv: "this row is not valid CSV: put a whole cell in quotes, and double any quote inside it"
csv-cells: "this row has {cells} cells, but the header names {columns}: put quotes round a cell that holds {separator}"
claim-column: "the column {column} looks like a claim, but would not be checked: name it {key}, or start its name with x- if it is your own"
loose-row: 'this row is not under a key: write "table: |", then a row a line, indented'
empty: "there is no puzzle in it: write a position such as simple:g:1B/BG, a diagram or a puzzle file"
two-sketches: "a second position starts here, but a sketch is only one"
contradiction: "this line says {said}, but line {line} says {other}: correct one of them, or remove it"
against-flag: "the input says {said}, but {flag} says {value}: change the input, or leave the flag out"
save-or-win: "a puzzle is a save or a win: keep save_in, or else win_in and unique"
no-table: 'the puzzle has no table: write "table: |", then a row a line, indented, or "position: simple:g:1B/BG"'
position-differs: "the position contradicts the table: remove this line, or correct it"
who-moves: 'the tiles do not settle who is to move: give --to-move blue or --to-move green, or write "to_move: blue"'
key-in-rows: 'the key {key} cannot stand among the rows of a diagram: start each key at the margin, and write "table: |", then a row a line, indented'
stray-line: '{text} is not a position such as simple:g:1B/BG, a row of a diagram such as ". B G", or a key such as "variant: simple"; start a comment with #'
blank-in-diagram: 'this blank line may end a diagram, or lie inside one: remove it, or start each diagram with a line such as "Blue to move."'
holds-error: "this line holds no position, but an error: {error}"
no-position: "this line holds no position"
no-version: "this line stands for the versions that polish found, and there are none"
character: "YAML does not allow the character {letter}: remove it"
second-document: "a second document starts here: put --- on a line of its own"
too-deep: "lists, keys or aliases are nested deeper than the limit of {limit} levels"
aliases: "aliases expand the document past the limit of 2 MB: write the values out"
yaml: "this is not valid YAML or JSON: {advice}"
yaml-indent: "check the indentation, and the quotes and brackets"
yaml-colon: 'start every key in the same column, and quote a value that holds a colon, as in title: "One: two"'
yaml-key: "write a key, a colon and a value, as in win_in: 3"
yaml-braces: 'separate keys with commas, close the brace, and quote a title or any text that holds ? : or a bracket, as in {title: "Who wins?"}'
yaml-list: 'separate items with commas, close the bracket, and quote an item that holds ?, as in solution: [c6, "f3?", c5]'
yaml-quotes: 'close the quotes, as in title: "One"'
yaml-sign: 'quote a value that starts with a sign, as in title: "*One*"'
