format: 2
title: The best of the best
introduction: "The best hidden keys and the rarest ideas: quiet moves, sacrifices, decoys and zugzwangs."
translations:
  fr:
    title: Le meilleur du meilleur
    introduction: "Les clés les mieux cachées et les idées les plus rares : coups tranquilles, sacrifices, déviations et zugzwangs."
chapters:
  - title: "Colours: laying tiles"
    translations:
      fr:
        title: "Les couleurs : la pose"
    first: 22vbx24taeha.yaml
  - title: "Colours: moving tiles"
    translations:
      fr:
        title: "Les couleurs : le déplacement"
    first: d6k801qagbhg.yaml
  - title: "Strokes: laying tiles"
    translations:
      fr:
        title: "Les traits : la pose"
    first: prxtgpz8f52t.yaml
  - title: "Strokes: moving and turning tiles"
    translations:
      fr:
        title: "Les traits : déplacer et pivoter"
    first: 0atetbsm82jy.yaml
  - title: Zugzwang
    introduction: "One of your moves threatens nothing, and your opponent loses by having to move."
    translations:
      fr:
        title: Le zugzwang
        introduction: "L’un de vos coups ne menace rien, et votre adversaire perd parce qu’il doit jouer."
    first: ynh6qjxpyeav.yaml
puzzles:
  - 22vbx24taeha.yaml
  - 6d3avntz06h9.yaml
  - brzrhjfbg144.yaml
  - h9nxjh4zsby9.yaml
  - eafvpq7zv0sa.yaml
  - mtpc0ybrwh3k.yaml
  - t3meqg8y2h41.yaml
  - m5zy2fadkpqy.yaml
  - d6k801qagbhg.yaml
  - hdyt1djrphv6.yaml
  - gzj3hh2c3f49.yaml
  - ydwsqrcp9nzb.yaml
  - e56g1mzez189.yaml
  - prxtgpz8f52t.yaml
  - dhypfg1xd1k5.yaml
  - tar24fyfrn9y.yaml
  - 8s9qd0tjtbkg.yaml
  - femmzhwew8w4.yaml
  - 9x9hq0033kj4.yaml
  - 3z3v66kemv6x.yaml
  - 6tddj767tbbb.yaml
  - mvkryaepecgk.yaml
  - 0atetbsm82jy.yaml
  - feh05572ketv.yaml
  - e4wgzvswc5te.yaml
  - mvx7whp9qxck.yaml
  - f9vvwbw4m2bt.yaml
  - xj9yk4dv873t.yaml
  - qjtwpwqsvjqq.yaml
  - vzes2ywc3fd1.yaml
  - nr2hxxevstdf.yaml
  - 48nec4n8a0b6.yaml
  - ynh6qjxpyeav.yaml
  - 5b53a0vg2j7s.yaml
