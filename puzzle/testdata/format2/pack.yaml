format: 2
title: Samples of format 2
author: The club
introduction: One win and one save.
translations:
  fr:
    title: Exemples du format 2
chapters:
  - title: Wins
    introduction: |-
      Find the key.

      There is only one.
    translations:
      fr:
        title: Gains
        introduction: Trouvez la clé.
    first: next-turn.yaml
    x-pages: 2
  - title: To come
    first: ""
  - title: Saves
    first: save.yaml
puzzles:
  - next-turn.yaml
  - save.yaml
