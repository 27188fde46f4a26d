cannot-write: "cannot write {path}: {cause}"
irregular: it exists, and is not an ordinary file
busy: "another run is writing there: wait for it to end"
full: a pack holds at most {most} puzzles
too-many: "there are over {most} inputs, and {cause}: pick the sound ones with check first"
shipped: "{folder} is a shipped pack, which cannot be changed: copy it with pack build --keep-order --out DIR {folder}"
absent: "cannot open the pack {folder}: there is no such folder"
a-file: "{folder} is a file, and a pack is a folder"
no-pack: "{folder} is not a pack: it has no pack.yaml and no puzzle file"
file-name: "pack.yaml cannot list {path}, whose name is not UTF-8: rename it"
not-yaml: "{path} is not a YAML file, so it is not changed: edit it by hand"
together: "{path} holds several puzzles, which go together: name the file, or give each its own with pack build"
no-puzzle:
  one: "{folder} has no puzzle \"{word}\": it holds {n} puzzle; give a number or an id as pack list shows it, or a file's name"
  other: "{folder} has no puzzle \"{word}\": it holds {n} puzzles; give a number or an id as pack list shows it, or a file's name"
not-one: '"{word}" names {count} puzzles: name one that has a file of its own, as pack build gives it'
no-chapter: '{folder} has no chapter "{word}": it has {titles}'
no-chapters: '{folder} has no chapter "{word}": it has none'
two-chapters: '{folder} has two chapters "{word}": name one by its number, and give it another title with pack set'
title-taken: 'another chapter has the title "{word}" already'
untitled: "a chapter needs a title: to end it, use pack remove --chapter"
first-taken: the chapter "{word}" starts with that puzzle already
no-place: "there is no place {place} in {folder}: the last is {last}"
place-elsewhere: place {place} is not in the chapter "{word}"
place-inside: place {place} lies inside a file that holds several puzzles
none-removed: "{folder} has no removed puzzle or chapter to restore"
not-removed: '{folder} holds no removed file or chapter "{word}"'
held-again: "{path} is not restored, since the pack holds that puzzle again"
titled-again: 'the chapter "{word}" is not restored, since another has its title: rename that one with pack set'
chapter-back: '"{word}" is back, as chapter {chapter}'
kept-chapter: "The chapter's title and introduction are kept in {folder}. To get them back: {command}"
other-files: '{folder} holds other files, such as "{file}", and is not a pack: choose a new or empty folder'
another: "{folder} holds another pack (its {option} is {there}, not {here}): choose another --out, or repeat its command to resume it"
unset: unset
keeps-words: "{folder} keeps its title, author and introduction: change them with pack set"
spoilt: "{path} no longer holds its puzzle as it was proved: move it out of the folder, and it will be written again"
unlisted: "{path} stays in the folder, but is no longer listed: pack add lists it again"
chapters-dropped: "chapters are not kept when several inputs are joined: build from one pack, and bring the others in with pack add"
unwritten: no pack was written, since every puzzle was left out.
unchanged: "{folder} is left as it was."
short: --count asks for {count}, but the inputs give only {taken}
holds:
  one: "{folder} holds {n} puzzle."
  other: "{folder} holds {n} puzzles."
holds-but:
  one: "{folder} holds {n} puzzle; {left} left out."
  other: "{folder} holds {n} puzzles; {left} left out."
changed: "{name}: {change}"
removed: removed {position}
removed-file: removed
kept:
  one: "Its file is kept in {folder}. To get it back: {command}"
  other: "Their files are kept in {folder}. To get them back: {command}"
now: now number {number}
now-in: "now number {number}, in chapter {chapter}: {title}"
entry:
  win: win in {n}
  save: save in {n}
  difficulty: difficulty {n}
  sat: proved by SAT
  search: proved by search
left-out:
  unknown: "{name}: left out as unknown: {why}"
  unsound: "{name}: left out as unsound: {why}"
  duplicate: "{name}: left out as duplicate: {why}"
  alike: "{name}: left out as alike: {why}"
  removed: "{name}: left out as removed: {why}"
why:
  timeout: --timeout came before its proof
  flaw: "{kind} ({reason})"
  flaws: "{first}; {next}"
  alike: it is too like an earlier puzzle
  removed: it has been taken out of the pack, and pack add or pack restore puts it back
filter:
  no-puzzle: "{name} is passed over, since solving it finds no puzzle for the filters to judge"
  timeout: "{name} is passed over, since --timeout came before the filters could judge it"
  none: no puzzle passes the filters
  short:
    one: --count asks for {count}, but the filters leave {n} puzzle
    other: --count asks for {count}, but the filters leave {n} puzzles
list:
  # The layout of a row is a format of Go's package fmt, with the widths of these columns.
  packs: "pack             puzzles    title"
  columns: "#    id            rule      phase    N       unique  difficulty  themes"
  layout: "%-4d %s  %-8s  %-7s  %-6s  %-6s  %-10s  %s"
  simple: simple
  advanced: advanced
  placing: placing
  moving: moving
  save: save {n}
  title: “{title}”
  pack: "Pack: {title}"
  no-pack: In no pack
  chapter: "Chapter {chapter}: {title}"
  by-n: "by N:"
  by-save: "saves by N:"
  by-difficulty: "by difficulty:"
  by-theme: "by theme:"
