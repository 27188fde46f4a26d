package puzzle

import (
	"cmp"
	"encoding/json"
	"strings"
)

type positionJSON struct {
	Position string   `json:"position"`
	Origin   string   `json:"origin,omitempty"`
	Tiles    []string `json:"tiles,omitempty"`
	LoneTile string   `json:"lone_tile,omitempty"`
}

// MarshalJSON writes an object: "position" on one line, and "tiles" and "lone_tile"
// where they are not the usual ones. A table that one line cannot show in its own
// coordinates is cropped, and "origin" names its top left cell.
func (p Position) MarshalJSON() ([]byte, error) {
	var out positionJSON
	if first, last := p.Bounds(); min(first.Col, first.Row) < 0 || max(last.Col, last.Row) >= MaxSpan {
		p, _ = p.Crop()
		out.Origin = first.String()
	}
	out.Position = p.String()
	if p.rules.TileSet != (TileSet{}) {
		out.Tiles = strings.Split(p.rules.TileSet.String(), ",")
	}
	if p.rules.LoneTile != LoneTileNow {
		out.LoneTile = p.rules.LoneTile.String()
	}
	return json.Marshal(out)
}

// UnmarshalJSON reads what [Position.MarshalJSON] writes. Null, or an object with no
// "position", leaves p as it is.
func (p *Position) UnmarshalJSON(data []byte) error {
	var in positionJSON
	err := json.Unmarshal(data, &in)
	if err != nil || in.Position == "" {
		return err
	}
	var rules Rules
	if in.Tiles != nil {
		if rules.TileSet, err = ParseTileSet(strings.Join(in.Tiles, ",")); err != nil {
			return err
		}
	}
	if rules.LoneTile, err = ParseLoneTile(cmp.Or(in.LoneTile, LoneTileNow.String())); err != nil {
		return err
	}
	origin, err := ParseCell(cmp.Or(in.Origin, "a1"))
	if err != nil {
		return err
	}
	read, err := rules.parsePosition(in.Position, 0)
	if err == nil {
		*p = read.Shift(origin)
	}
	return err
}
