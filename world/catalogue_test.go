package world

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the catalogue")

// Saves hold only a seed, so a difference here means that they would open on
// different land. Once a generator is released, its catalogue is never updated.
func TestCatalogue(t *testing.T) {
	var got strings.Builder
	got.WriteString("~ deep water   - shallows   = river   # cliff   @ camp\n" +
		": shore   % marsh   . meadow   & broadleaf   A conifer   \" steppe   _ desert   ^ tundra\n")
	for _, entry := range []struct {
		seed string
		size Size
	}{{"42", Medium}, {"1", Medium}, {"thicket", Small}, {"é 森", Large}} {
		describe(&got, NewTerrain(Generate(entry.seed, entry.size, nil), nil, 0))
	}
	path := fmt.Sprintf("testdata/catalogue-%d.txt", GeneratorVersion)
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if got.String() != strings.ReplaceAll(string(want), "\r\n", "\n") {
		t.Errorf("the land differs from %s; run with -update and read the diff", path)
	}
}

func describe(out *strings.Builder, terrain *Terrain) {
	fmt.Fprintf(out, "\nseed %q, %s, camp at %v\n", terrain.Seed(), terrain.Size(), terrain.Camp())
	digest := sha256.New()
	var tiles [Biomes]int
	for _, p := range terrain.plots {
		tiles[p.biome]++
		digest.Write([]byte{byte(p.biome), byte(p.marks), p.height, p.waterDist, p.sounding})
	}
	var props [Campfire + 1]int
	for _, prop := range terrain.Props(terrain.Bounds(), nil) {
		props[prop.Kind]++
		fmt.Fprintln(digest, prop.Kind, prop.Bounds(), prop.Variant)
	}
	fmt.Fprintf(out, "digest of every tile and prop: %x\n", digest.Sum(nil)[:12])
	for biome, count := range tiles {
		fmt.Fprintf(out, "%8d tiles of %s\n", count, Biome(biome))
	}
	for kind, count := range props {
		fmt.Fprintf(out, "%8d %s\n", count, PropKind(kind))
	}
	out.WriteString("the whole:\n" + sketch(terrain, terrain.Bounds(), image.Pt(2, 4).Mul(int(terrain.Size())/128)))
	out.WriteString("round the camp:\n" + sketch(terrain, image.Rect(-32, -10, 32, 10).Add(terrain.Camp()), image.Pt(1, 1)))
}

// sketch draws one letter for each block of tiles.
func sketch(terrain *Terrain, tiles image.Rectangle, block image.Point) string {
	var out strings.Builder
	for y := tiles.Min.Y; y < tiles.Max.Y; y += block.Y {
		for x := tiles.Min.X; x < tiles.Max.X; x += block.X {
			area := image.Rectangle{Max: block}.Add(image.Pt(x, y))
			letter := letterOf(terrain.Tile(area.Min.Add(block.Div(2))))
			if terrain.Camp().In(area) {
				letter = '@'
			}
			out.WriteByte(letter)
		}
		out.WriteByte('\n')
	}
	return out.String()
}

func letterOf(tile Tile) byte {
	if i := slices.Index([]bool{tile.Cliff, tile.River, tile.Depth == Deep}, true); i >= 0 {
		return "#=~"[i]
	}
	return `-:%.&A"_^`[tile.Biome]
}
