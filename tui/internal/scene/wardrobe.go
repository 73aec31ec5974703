package scene

import (
	"github.com/thicket/thicket/creatures"
	"github.com/thicket/thicket/tui/internal/scene/internal/palette"
)

// wardrobe keeps the outfits worked out for the present palette.
type wardrobe map[fitting]palette.Outfit

type fitting struct {
	body    *creatures.Body
	setting palette.Setting
}

func (w wardrobe) outfit(inks *palette.Palette, body *creatures.Body, s palette.Setting) palette.Outfit {
	const most = 2000
	outfit, kept := w[fitting{body, s}]
	if !kept {
		if len(w) >= most {
			clear(w)
		}
		outfit = inks.Dress(body.Inks, s)
		w[fitting{body, s}] = outfit
	}
	return outfit
}
