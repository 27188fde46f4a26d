keys: 'a pack file has keys, such as "title: First steps" and "puzzles: [first.yaml]"'
too-large: "the file is larger than the limit of 1 MB: split the pack"
truth: "{text} is neither true nor false"
options: names with values are expected
outside: "{file} is not a file inside the pack's folder: write a name such as first.yaml"
twice: "{file} is listed twice: keep one"
two-files: "the folder has two pack files: keep only pack.yaml"
irregular: it is not an ordinary file
chapters: a list is expected, with a title and a first file in each item
chapter-keys: 'a chapter needs a title and the file that it starts with, as in "title: Blocks" and "first: second.yaml"'
chapter-unlisted: the chapter {title} starts with {file}, which is not listed under puzzles
chapter-order: "the chapter {title} does not start after the one before it: list the chapters in the order of their puzzles"
languages: a language is expected, with its words under it, indented further with spaces
translated-user-key: "a translation takes no x- key: put it beside the title that is translated"
unwritable: "the file could not be read once written: {cause}"
several: it holds several puzzles
guessed: "it is not UTF-8, so writing it could spoil its letters: save it as UTF-8, and repeat the command"
tangled: "as it is written, the change would alter other values too: make it by hand"
