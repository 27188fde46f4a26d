#!/bin/sh
# Makes the collection afresh, or only the packs named: sh puzzles/remake.sh [PACK…]
# Run it from the top of the repository after a change to generating or grading.
# The packs of the first edition are never remade.
#
# shellcheck disable=SC1112,SC2086 # the words have typographic apostrophes, and options are kept in lists
set -eu

# Each pack is a function. In it, "add" generates some puzzles, "chapter" gathers those
# added since the last chapter, and "name" titles the whole. The last two take a title and
# an introduction in English, and then in French.

colours_placing="--variant simple --phase placing"
colours_moving="--variant simple --phase moving"
strokes_placing="--variant advanced --phase placing"
strokes_moving="--variant advanced --phase moving"
plain="--without-theme double-move"
hidden="$plain --difficulty 3-5"
# The course keeps out whatever would distract from the idea of a chapter.
gentle="--difficulty 1-2 --without-theme double-move,last-tile,counter-threat,block-and-attack"

course() {
	order=--keep-order
	add 3 $colours_placing --win-in 1 $gentle --without-theme forced-block
	chapter "Five in a row" \
		"Lay a tile next to any other, by a side or a corner. Five of your colour in a row, a column or a diagonal win." \
		"Cinq à la suite" \
		"Posez une tuile contre une autre, par un côté ou par un coin. Cinq tuiles de votre couleur en rangée, en colonne ou en diagonale gagnent."
	add 2 $colours_placing --save-in 1 $gentle
	chapter "Block a four" \
		"Your opponent has four tiles of a line. Take the fifth cell first." \
		"Bloquer un quatre" \
		"Votre adversaire a quatre tuiles d’une ligne. Prenez la cinquième case avant lui."
	add 1 $colours_placing --win-in 2 $gentle --theme open-four --without-theme fork,broken-three
	add 2 $colours_placing --win-in 2 $gentle --theme open-four --without-theme fork
	chapter "The open four" \
		"Make four in a row with both ends free. Your opponent can block only one of them." \
		"Le quatre ouvert" \
		"Alignez quatre tuiles en laissant les deux bouts libres. Votre adversaire ne peut en bloquer qu’un."
	add 3 $colours_placing --win-in 2 $gentle --theme fork --without-theme open-four
	chapter "The fork" \
		"A three that is blocked at one end is still of use. Find the cell where two of them cross." \
		"La fourchette" \
		"Un trois bloqué d’un côté peut encore servir. Trouvez la case où deux d’entre eux se croisent."
	add 3 $colours_placing --save-in 2 $gentle --theme right-block
	chapter "The right block" \
		"Now your opponent threatens an open four or a fork. Several blocks look right, and only one holds." \
		"Le bon blocage" \
		"C’est maintenant votre adversaire qui menace de former un quatre ouvert ou une fourchette. Plusieurs blocages semblent bons, un seul tient."
	add 3 $colours_placing --win-in 3 $gentle --theme four-three
	chapter "Four and three" \
		"Make a four and an open three with one tile. While your opponent blocks the four, the three stays open." \
		"Quatre et trois" \
		"Formez d’une seule tuile un quatre et un trois ouvert. Pendant que votre adversaire bloque le quatre, le trois reste ouvert."
	add 3 $colours_placing --win-in 3 $gentle --theme two-threes
	chapter "Two threes" \
		"You need no four to begin with. Make two open threes at once, and one of them will become an open four." \
		"Le double trois" \
		"Nul besoin d’un quatre pour commencer. Formez deux trois ouverts à la fois, et l’un d’eux deviendra un quatre ouvert."
	add 1 $colours_moving --win-in 1 $gentle --theme comeback
	add 2 $colours_moving --win-in 2 $gentle --theme comeback --without-theme stranding
	chapter "Moving a tile" \
		"Once all 18 tiles are down, you move one of your own. A tile that is cut off from the largest group is stranded, and must be moved first: bring it back where it does most." \
		"Déplacer une tuile" \
		"Une fois les 18 tuiles posées, vous déplacez l’une des vôtres. Une tuile coupée du plus grand groupe est isolée, et doit être déplacée d’abord : ramenez-la où elle sert le plus."
	add 3 $colours_moving --win-in 2 --difficulty 1-3 $plain --theme stranding --without-theme counter-threat,block-and-attack,comeback
	chapter "Stranding" \
		"Move a tile that holds the table together, and cut off your opponent’s. They must answer with a stranded tile, and with no other." \
		"L’isolement" \
		"Déplacez une tuile qui tient la table, et isolez celles de votre adversaire. Il devra répondre avec une tuile isolée, et aucune autre."
	add 3 $colours_moving --win-in 2 $plain --difficulty 1-2 --without-theme split
	chapter "The tile to spare" \
		"Find the cell first, and then the one tile that you can spare. Lift another, and your opponent gets a line through, or strands a tile that you need." \
		"La tuile disponible" \
		"Trouvez d’abord la case, puis la seule tuile dont vous pouvez vous passer. Si vous en prenez une autre, votre adversaire aligne les siennes, ou isole une tuile dont vous avez besoin."
	add 3 $strokes_placing --win-in 1 $gentle --without-theme forced-block
	chapter "Strokes" \
		"Under the advanced rule a line may mix colours, but each of its five tiles must show the stroke that runs along it. Choose your tile, and which way to turn it." \
		"Les traits" \
		"En règle avancée, une ligne peut mêler les couleurs, mais ses cinq tuiles doivent porter le trait qui la parcourt. Choisissez votre tuile et son orientation."
	add 3 $strokes_placing --win-in 2 $gentle --theme missing-stroke
	chapter "The missing stroke" \
		"A four belongs to whoever can complete it. Look at both hands: make one for which your opponent has no tile, and keep one yourself." \
		"Le trait manquant" \
		"Un quatre appartient à qui peut le compléter. Regardez les deux mains : formez-en un pour lequel votre adversaire n’a pas de tuile, et gardez la vôtre."
	add 3 $strokes_moving --win-in 1 $gentle --theme turn --without-theme split
	add 2 $strokes_moving --win-in 2 $gentle --theme turn --without-theme split
	chapter "Turning a tile" \
		"Once all tiles are down, you may give one of yours a quarter turn instead of moving it. Your opponent cannot turn your tiles, nor take their cells." \
		"Faire pivoter une tuile" \
		"Une fois toutes les tuiles posées, vous pouvez faire pivoter l’une des vôtres d’un quart de tour au lieu de la déplacer. Votre adversaire ne peut ni tourner vos tuiles, ni prendre leur case."
	name "A first course" \
		"One idea at a time, from five in a row to turning a tile. Start here." \
		"Premier cours" \
		"Une idée à la fois, de l’alignement de cinq au pivot d’une tuile. Commencez ici."
}

wins_in() { chapter "Wins in $1" "" "Gains en $1 coups" ""; }

# The simple rule has few ideas, and one of them is always the commonest, so these two packs ask for each.
colours_placing() {
	add 6 $colours_placing $plain --win-in 2 --difficulty 2-5
	wins_in 2
	add 18 $colours_placing $hidden --win-in 3
	wins_in 3
	add 5 $colours_placing $hidden --win-in 4 --theme four-three
	add 4 $colours_placing $hidden --win-in 4 --theme block-and-attack
	add 4 $colours_placing $hidden --win-in 4 --without-theme run-of-threes
	add 6 $colours_placing $hidden --win-in 4
	add 1 $colours_placing $plain --win-in 4 --theme tempo
	wins_in 4
	add 3 $colours_placing $hidden --win-in 5 --theme block-and-attack
	add 7 $colours_placing $hidden --win-in 5
	wins_in 5
	name "Colours: laying tiles" \
		"The simple rule, with tiles in hand. From the wins in 3 on, the move that looks best is seldom the key." \
		"Les couleurs : la pose" \
		"La règle simple, avec des tuiles en main. À partir des gains en 3 coups, le coup qui semble le meilleur est rarement la clé."
}

colours_moving() {
	add 3 $colours_moving $plain --win-in 2 --difficulty 2-5 --without-theme split
	add 2 $colours_moving $plain --win-in 2 --theme block-and-attack
	add 9 $colours_moving $hidden --win-in 2
	add 2 $colours_moving $plain --win-in 2 --difficulty 2-5 --theme comeback
	wins_in 2
	add 18 $colours_moving $hidden --win-in 3 --without-theme comeback
	add 6 $colours_moving $hidden --win-in 3 --theme comeback
	wins_in 3
	name "Colours: moving tiles" \
		"The simple rule, with all tiles down. Where a tile comes from matters as much as where it goes." \
		"Les couleurs : le déplacement" \
		"La règle simple, toutes tuiles posées. La case qu’une tuile quitte compte autant que celle où elle va."
}

strokes_placing() {
	add 28 $strokes_placing $plain --win-in 2 --difficulty 2-5
	wins_in 2
	add 40 $strokes_placing $hidden --win-in 3
	wins_in 3
	name "Strokes: laying tiles" \
		"The advanced rule, with tiles in hand. Count the strokes that each player has left, and look ahead to when the hands are empty." \
		"Les traits : la pose" \
		"La règle avancée, avec des tuiles en main. Comptez les traits qui restent à chacun, et pensez au moment où les mains seront vides."
}

strokes_moving() {
	add 34 $strokes_moving $plain --win-in 2 --difficulty 2-5
	wins_in 2
	add 34 $strokes_moving $hidden --win-in 3
	wins_in 3
	name "Strokes: moving and turning tiles" \
		"The advanced rule, with all tiles down. Every line that you build is your opponent’s too." \
		"Les traits : déplacer et pivoter" \
		"La règle avancée, toutes tuiles posées. Chaque ligne que vous bâtissez est aussi celle de votre adversaire."
}

# by_kind FUNCTION makes a chapter for each rule and phase, of what the function of that kind adds.
by_kind() {
	"$1_colours_placing"
	chapter "Colours: laying tiles" "" "Les couleurs : la pose" ""
	"$1_colours_moving"
	chapter "Colours: moving tiles" "" "Les couleurs : le déplacement" ""
	"$1_strokes_placing"
	chapter "Strokes: laying tiles" "" "Les traits : la pose" ""
	"$1_strokes_moving"
	chapter "Strokes: moving and turning tiles" "" "Les traits : déplacer et pivoter" ""
}

saves_colours_placing() {
	add 9 $colours_placing $plain --save-in 2
	add 5 $colours_placing $hidden --save-in 3
}
saves_colours_moving() {
	add 7 $colours_moving $plain --save-in 2 --without-theme comeback
	add 3 $colours_moving $hidden --save-in 3
}
saves_strokes_placing() { add 12 $strokes_placing $plain --save-in 2-3; }
saves_strokes_moving() {
	add 8 $strokes_moving $plain --save-in 2 --without-theme comeback
	add 4 $strokes_moving $plain --save-in 3
}

saves() {
	by_kind saves
	name "Saves" \
		"You are about to lose, and one move alone holds. In each puzzle another defence looks right, and fails." \
		"Sauvetages" \
		"Vous êtes sur le point de perdre, et un seul coup tient. Dans chaque problème, une autre défense semble bonne, et échoue."
}

double_move() {
	add 5 $colours_moving --win-in 2 --theme extra-move
	add 4 $strokes_moving --win-in 2 --theme extra-move
	wins_in 2
	add 2 $colours_moving --win-in 3 --theme extra-move --difficulty 3-5
	add 2 $strokes_moving --win-in 3 --theme extra-move --difficulty 3-5
	add 3 $strokes_placing --win-in 3 --theme extra-move --difficulty 3-5
	wins_in 3
	name "The double move" \
		"Leave one of your own tiles alone, and you must bring it back at once: you move twice in a row, which counts as two moves. If at your table a lone tile waits for the next turn, pass over this pack." \
		"Le coup double" \
		"Isolez une seule de vos tuiles, et vous devez la ramener aussitôt : vous jouez deux fois de suite, ce qui compte pour deux coups. Si chez vous une tuile isolée attend le tour suivant, passez ce recueil."
}

long_wins() {
	add 6 $strokes_placing $hidden --win-in 4
	chapter "Laying strokes: wins in 4" "" "Poser des traits : gains en 4 coups" ""
	add 16 $strokes_moving $hidden --win-in 4
	chapter "Moving strokes: wins in 4" "" "Déplacer des traits : gains en 4 coups" ""
	add 5 $colours_moving --win-in 4 --difficulty 3-5
	chapter "Moving colours: wins in 4" \
		"In these, a player who leaves one of their own tiles alone moves again at once." \
		"Déplacer des couleurs : gains en 4 coups" \
		"Ici, qui isole une seule de ses tuiles rejoue aussitôt."
	add 21 $colours_placing $hidden --win-in 6
	chapter "Laying colours: wins in 6" "" "Poser des couleurs : gains en 6 coups" ""
	name "Long wins" \
		"Set these out on a table, and take your time." \
		"Gains de longue haleine" \
		"Disposez ces problèmes sur une table, et prenez votre temps."
}

hardest="$plain --difficulty 5"
best_colours_placing() {
	add 4 $colours_placing $hardest --win-in 4
	add 2 $colours_placing $hardest --win-in 5 --theme quiet-key
	add 2 $colours_placing $hardest --win-in 5
}
best_colours_moving() {
	add 3 $colours_moving $plain --difficulty 4-5 --win-in 3 --theme sacrifice
	add 2 $colours_moving $plain --difficulty 4-5 --win-in 3
}
best_strokes_placing() {
	add 5 $strokes_placing $hardest --win-in 3
	add 2 $strokes_placing $plain --difficulty 4-5 --win-in 3 --theme used-up-stroke
	add 2 $strokes_placing $plain --difficulty 4-5 --win-in 3 --theme zugzwang
}
best_strokes_moving() {
	add 4 $strokes_moving $hardest --win-in 3
	add 2 $strokes_moving $hardest --win-in 3 --theme decoy
	add 2 $strokes_moving $hardest --win-in 3 --theme quiet-key
	add 2 $strokes_moving $hardest --win-in 3 --theme pinned-tile
}

best() {
	by_kind best
	name "The best of the best" \
		"The best hidden keys and the rarest ideas: quiet moves, sacrifices, decoys and zugzwangs." \
		"Le meilleur du meilleur" \
		"Les clés les mieux cachées et les idées les plus rares : coups tranquilles, sacrifices, déviations et zugzwangs."
}

add() {
	count=$1 seed=$((seed + 1))
	shift
	./fivefive generate --out "$seed" --seed "$seed" --count "$count" $excluded $own "$@"
	parts="$parts $seed" own="$own --exclude $seed"
}

chapter() {
	./fivefive pack build --out chapter $order $parts
	./fivefive pack add "./$pack" chapter --chapter "$1" --introduction "$2"
	./fivefive pack set "./$pack" --chapter "$1" --lang fr --title "$3" --introduction "$4"
	rm -r chapter
	parts=
}

name() {
	./fivefive pack set "./$pack" --title "$1" --introduction "$2"
	./fivefive pack set "./$pack" --lang fr --title "$3" --introduction "$4"
}

shipped=$PWD/puzzles
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
go build -o "$scratch/fivefive" ./cmd/fivefive
cd "$scratch"

# No puzzle is like one of an earlier pack. But the course needs the plainest form of each
# idea, so it alone may share a combination with the first edition.
first_edition="starter simple-placing simple-moving simple-deep clearance advanced-placing advanced-moving advanced-deep zugzwang"
excluded='' number=0
for pack in course saves double-move colours-placing colours-moving strokes-placing strokes-moving long-wins best; do
	number=$((number + 1))
	case " $* " in "  " | *" $pack "*)
		seed=$((100 * number)) parts='' own='' order=''
		$(echo "$pack" | tr - _) >/dev/null
		rm -rf "${shipped:?}/$pack"
		cp -R "$pack" "$shipped"
		echo "$pack"
		;;
	esac
	excluded="$excluded --exclude $pack"
	if [ "$pack" = course ]; then
		excluded="$excluded $(printf ' --exclude %s' $first_edition)"
	fi
done
