package creatures

import (
	"flag"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the pictures in testdata")

// strip lays out a pose's distinct frames in a row, at each scale, on one ground line.
func strip(b *Body, pose Pose) string {
	var sprites []*Sprite
	var bounds image.Rectangle
	for i := range Frames * int(Speck) {
		s := b.Sprite(pose, i%Frames, Scale(i/Frames))
		if !slices.ContainsFunc(sprites, func(seen *Sprite) bool { return seen.String() == s.String() }) {
			sprites, bounds = append(sprites, s), bounds.Union(s.Bounds())
		}
	}
	text := fmt.Sprintf("%s, %v\n", b.Genome.ID, pose)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		var line []byte
		for _, s := range sprites {
			for x := range s.W + 3 {
				line = append(line, slotLetters[s.At(x, y+s.Foot.Y)])
			}
		}
		text += strings.TrimRight(strings.ReplaceAll(string(line), ".", " "), " ") + "\n"
	}
	return text + "\n"
}

func TestPictures(t *testing.T) {
	for _, plan := range Plans() {
		got := ""
		for _, k := range kinds {
			if k.plan == plan {
				b := bake("1", usualTraits(k))
				for _, pose := range b.Poses() {
					got += strip(b, pose)
				}
			}
		}
		path := "testdata/" + string(plan) + ".txt"
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if want, err := os.ReadFile(path); err != nil || got != string(want) {
			t.Errorf("%s differs (%v): run go test ./creatures -update, and look at the diff", path, err)
		}
	}
}
