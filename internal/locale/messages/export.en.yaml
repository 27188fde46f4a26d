# What the command export says. The date is a layout of Go's package time.
date: 2 January 2006
solution: "Solution: {line}"
wrote:
  one: Wrote {n} puzzle to {where}.
  other: Wrote {n} puzzles to {where}.
left-out: "Left out: {n}."
nothing: nothing was written, since there is no puzzle to export
not-exported: "{item} is not exported:"
timed-out: --timeout ended the work on it
warning: "warning: {warning}"
no-folder: "cannot write {path}: there is no folder {folder}"
not-folder: "cannot write pictures into {path}: it is not a folder"
not-ordinary: "cannot write {path}: it exists, and is not an ordinary file"
not-ours: "cannot write {path}: it exists, and is not as export wrote it. Choose another name, or add --force to replace it"
too-many-turns: its ways to win lead to over {n} positions, too many for a web page
right-to-left: "{text} reads from right to left, which a PDF or a PNG would print backwards. Change it, or export as html or svg"
font-lacks: '{text} has characters that the font lacks, printed as "?": {characters}'
text:
  title: the title of {whose}
  author: the author of {whose}
  introduction: the introduction of {whose}
of:
  book: the book
  chapter: the chapter at puzzle {n}
  puzzle: puzzle {n} ({input})
