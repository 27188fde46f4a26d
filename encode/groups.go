package encode

import (
	"math/bits"
	"slices"

	"github.com/fivefive-puzzles/fivefive/puzzle"
	"github.com/fivefive-puzzles/fivefive/sat"
)

// groups says which slots are connected.
//
// Each variable move empties one slot at most, so most fixed slots are connected whatever
// those moves are. Such slots form a cluster. Two clusters are joined unless the slots of
// some cut between them are all empty. A slot whose cell is a variable is a cluster of its
// own, and joins those that it touches.
type groups struct {
	clusterOf []int
	joined    [][]sat.Lit
	// anchors are the clusters of two tiles that are sure to be there, the largest first.
	anchors [2]int
	// half and most say that the group of the first anchor has half the tiles, and more than
	// that, by its fixed slots alone. They spare the solver most of the counting.
	half, most sat.Lit
}

// slotSet has a bit for each slot.
type slotSet uint64

// split is the groups of the fixed slots when some of them are empty.
type split struct {
	empty  slotSet
	groups []slotSet
}

// groupOf returns the group that has some of the slots, or 0.
func (s split) groupOf(slots slotSet) slotSet {
	for _, group := range s.groups {
		if group&slots != 0 {
			return group
		}
	}
	return 0
}

// splits returns the groups of the fixed slots for each set of them that the variable
// moves may have emptied, smaller sets first.
func (t *table) splits() (splits []split, fixed, sure slotSet) {
	touching := make([]slotSet, len(t.slots))
	for i := range t.slots {
		if s := &t.slots[i]; s.place == nil && s.there != sat.False {
			if fixed |= 1 << i; s.there == sat.True {
				sure |= 1 << i
			}
			for _, step := range around {
				if j := t.fixedOn(s.cell.Add(step)); j >= 0 {
					touching[i] |= 1 << j
				}
			}
		}
	}
	splits = []split{{}}
	var buffer []slotSet
	for k := 0; k < len(splits); k++ {
		empty, start := splits[k].empty, len(buffer)
		for left := fixed &^ empty; left != 0; {
			var group slotSet
			for edge := left & -left; edge != 0; edge &^= group {
				group |= edge & -edge
				edge |= touching[bits.TrailingZeros64(uint64(edge))] & left
			}
			buffer, left = append(buffer, group), left&^group
		}
		splits[k].groups = buffer[start:]
		for i := bits.Len64(uint64(empty)); i < len(t.slots) && empty.size() < t.lifts; i++ {
			if (fixed&^sure)>>i&1 != 0 {
				splits = append(splits, split{empty: empty | 1<<i})
			}
		}
	}
	return splits, fixed, sure
}

func (s slotSet) size() int { return bits.OnesCount64(uint64(s)) }

// clustersOf divides the fixed slots into sets that no split divides.
func clustersOf(splits []split, fixed, sure slotSet) (clusters []slotSet) {
	for _, slots := range [...]slotSet{sure, fixed &^ sure} {
		for ; slots != 0; slots &= slots - 1 {
			slot := slots & -slots
			var apart slotSet
			for _, s := range splits {
				if len(s.groups) > 1 && s.empty&slot == 0 {
					apart |= fixed &^ s.empty &^ s.groupOf(slot)
				}
			}
			if i := slices.IndexFunc(clusters, func(c slotSet) bool { return c&apart == 0 }); i >= 0 {
				clusters[i] |= slot
			} else {
				clusters = append(clusters, slot)
			}
		}
	}
	slices.SortStableFunc(clusters, func(a, b slotSet) int { return b.size() - a.size() })
	return clusters
}

// uncut returns the gate that the fixed slots are split in a way that meets a condition.
// Emptying more slots must never make the condition true.
func (t *table) uncut(splits []split, meets func(split) bool) sat.Lit {
	var cuts []slotSet
	var rules []sat.Lit
	for _, s := range splits {
		if meets(s) || slices.ContainsFunc(cuts, func(cut slotSet) bool { return cut&^s.empty == 0 }) {
			continue
		}
		there := make([]sat.Lit, 0, 4)
		for slots := s.empty; slots != 0; slots &= slots - 1 {
			there = append(there, t.slots[bits.TrailingZeros64(uint64(slots))].there)
		}
		cuts, rules = append(cuts, s.empty), append(rules, t.Or(there...))
	}
	return t.And(rules...)
}

// connect returns the table's groups. The player whose moves are fixed has tiles that are
// sure to be there.
func (t *table) connect() *groups {
	if t.groups != nil {
		return t.groups
	}
	splits, fixed, sure := t.splits()
	clusters := clustersOf(splits, fixed, sure)
	g := &groups{clusterOf: make([]int, len(t.slots))}
	var anchors []int
	for a, cluster := range clusters {
		for i := range t.slots {
			if cluster>>i&1 != 0 {
				if g.clusterOf[i] = a; sure>>i&1 != 0 {
					anchors = append(anchors, a)
				}
			}
		}
		links := make([]sat.Lit, a)
		for b := range links {
			links[b] = t.uncut(splits, func(s split) bool { return s.groupOf(cluster)&clusters[b] != 0 })
		}
		g.add(links)
	}
	for _, i := range t.loose {
		g.clusterOf[i] = len(g.joined)
		g.join(t, i)
	}
	if copy(g.anchors[:], anchors) < len(g.anchors) {
		panic("encode: the groups of a table with no fixed tiles")
	}
	reaches := func(size int) sat.Lit {
		return t.uncut(splits, func(s split) bool { return s.groupOf(clusters[g.anchors[0]]).size() >= size })
	}
	g.half, g.most = reaches(half), reaches(half+1)
	t.groups = g
	return g
}

// add adds a cluster, given its links to the earlier ones.
func (g *groups) add(links []sat.Lit) {
	for b, link := range links {
		g.joined[b] = append(g.joined[b], link)
	}
	g.joined = append(g.joined, append(links, sat.True))
}

// join adds the cluster of a loose slot, and connects the earlier ones through it.
func (g *groups) join(t *table, loose int) {
	touches := make([][]sat.Lit, len(g.joined))
	for i := range t.slots {
		if s := &t.slots[i]; s.there != sat.False && (s.place == nil || i < loose) {
			touches[g.clusterOf[i]] = append(touches[g.clusterOf[i]], t.And(s.there, t.touch(s, &t.slots[loose])))
		}
	}
	links, through := make([]sat.Lit, len(touches)), make([]sat.Lit, len(touches))
	for a := range links {
		for b := range through {
			through[b] = t.And(g.joined[a][b], t.Or(touches[b]...))
		}
		links[a] = t.And(t.slots[loose].there, t.Or(through...))
	}
	for a := range links {
		for b := range a {
			g.joined[a][b] = t.Or(g.joined[a][b], t.And(links[a], links[b]))
			g.joined[b][a] = g.joined[a][b]
		}
	}
	g.add(links)
}

// groupOf returns the set of the tiles that are connected to a cluster.
func (t *table) groupOf(cluster int) []sat.Lit {
	g := t.connect()
	return t.set(func(i int, _ *slot) sat.Lit { return g.joined[cluster][g.clusterOf[i]] })
}

// outside counts the tiles that are not connected to a cluster, as sat.Formula.Count does.
func (t *table) outside(cluster, most int) []sat.Lit {
	g := t.connect()
	return t.Count(t.set(func(i int, _ *slot) sat.Lit { return g.joined[cluster][g.clusterOf[i]].Not() }), most)
}

// half is the size from which a group is a largest one, whatever the others are.
const half = allTiles / 2

// pick is a group that may be allowed as the main group.
type pick struct {
	allowed sat.Lit
	main    []sat.Lit
}

// picks returns picks of the main group, and the gate that there may be others. The exact
// ones are all the largest groups. The cheap one is a group of half the tiles or more.
func (t *table) picks(exact bool) (picks []pick, others sat.Lit) {
	if t.whole {
		return []pick{{sat.True, t.all()}}, sat.False
	}
	g := t.connect()
	first := pick{sat.True, t.groupOf(g.anchors[0])}
	if g.most == sat.True {
		return []pick{first}, sat.False
	}
	outside := t.outside(g.anchors[0], half+1)
	first.allowed, others = t.Or(g.half, outside[half+1].Not()), t.And(g.most.Not(), outside[half])
	if picks = []pick{first}; !exact {
		return picks, others
	}
	// A group is a largest one if it leaves out as few tiles as any.
	counts := make([][]sat.Lit, len(g.joined))
	fewest := slices.Repeat([]sat.Lit{sat.True}, allTiles+1)
	for a := range counts {
		counts[a] = t.outside(a, allTiles)
		for k := range fewest {
			fewest[k] = t.And(fewest[k], counts[a][k])
		}
	}
	for a, count := range counts {
		rules := make([]sat.Lit, len(count))
		for k := range count {
			rules[k] = t.Or(count[k].Not(), fewest[k])
		}
		picks = append(picks, pick{t.And(others, t.And(rules...)), t.groupOf(a)})
	}
	return picks, sat.False
}

// home returns the gate that none of a player's tiles is stranded.
func (t *table) home(player puzzle.Colour, main []sat.Lit) sat.Lit {
	rules := make([]sat.Lit, 0, allTiles)
	for i := range t.slots {
		if s := &t.slots[i]; s.colour == player && main[i] != s.there {
			rules = append(rules, t.Or(s.there.Not(), main[i]))
		}
	}
	return t.And(rules...)
}

// oneGroup returns the gate that no tile is stranded.
func (t *table) oneGroup() sat.Lit {
	if t.whole {
		return sat.True
	}
	return t.outside(t.connect().anchors[0], 1)[1].Not()
}

// oneStranded returns the gate that one tile at most is stranded. That tile cannot be both anchors.
func (t *table) oneStranded() sat.Lit {
	anchors := t.connect().anchors
	return t.Or(t.outside(anchors[0], 2)[2].Not(), t.outside(anchors[1], 2)[2].Not())
}

// alone returns the gate that a tile of the player touches no other, just after their
// move. The tile that they moved does, or else the table was split before.
func (t *table) alone(player puzzle.Colour) sat.Lit {
	var tiles []sat.Lit
	for i := range t.slots[:len(t.slots)-1] {
		s := &t.slots[i]
		if s.colour != player || s.there == sat.False || s.place == nil && t.keepsCompany(s.cell) {
			continue
		}
		apart := []sat.Lit{s.there}
		for j := range t.slots {
			if other := &t.slots[j]; j != i && other.there != sat.False {
				apart = append(apart, t.And(other.there, t.touch(s, other)).Not())
			}
		}
		tiles = append(tiles, t.And(apart...))
	}
	return t.Or(tiles...)
}

// keepsCompany reports whether a cell touches a fixed tile, whatever the variable moves are.
func (t *table) keepsCompany(c puzzle.Cell) bool {
	count := 0
	for _, step := range around {
		if i := t.fixedOn(c.Add(step)); i >= 0 {
			if count++; count > t.lifts || t.slots[i].there == sat.True {
				return true
			}
		}
	}
	return false
}
