package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/thicket/thicket/fauna"
	"github.com/thicket/thicket/saves"
	"github.com/thicket/thicket/saves/scenario"
	"github.com/thicket/thicket/sim"
	"github.com/thicket/thicket/tui"
	"github.com/thicket/thicket/world"
)

type shotFlags struct {
	world   worldFlags
	shot    tui.Shot
	out     string
	at      *world.Time
	seconds float64
}

func newShotCommand() *cobra.Command {
	flags := shotFlags{
		shot:    tui.Shot{Zoom: "close", Overlay: "none", Colors: tui.TrueColor, Cells: image.Pt(120, 40), Scale: 6},
		seconds: 6,
	}
	cmd := &cobra.Command{
		Use:   "shot [FILE]",
		Short: "Save a picture of the scene or the atlas, still or moving",
		Example: `thicket shot --seed 42 --out herd.png
thicket shot --seed 42 --at "0y 0d 20:30" --look starling --zoom wide --out dusk.gif
thicket shot my-world.toml --zoom atlas --overlay density --look hare --out hares.png`,
		Args: oneFileAtMost,
		RunE: func(cmd *cobra.Command, args []string) error { return flags.run(cmd.Context(), args) },
	}
	flags.world.add(cmd)
	cmd.Flags().StringVar(&flags.out, "out", "", "the file to write: a .png, or a .gif that moves")
	cmd.Flags().Func("at", "the time to show, as in \"12y 3d 18:30\"", func(text string) error {
		at, err := saves.ParseMoment(text)
		flags.at = &at
		return err
	})
	cmd.Flags().StringVar(&flags.shot.Look, "look", "", "what to centre on: a species, camp, cave, ruin, or a tile such as 120,88")
	choiceFlag(cmd, &flags.shot.Zoom, "zoom", "how much to take in", "close", "wide", "atlas")
	choiceFlag(cmd, &flags.shot.Overlay, "overlay", "what to show on the ground", "none", "density", "green-up", "habitat", "water", "cover", "regions")
	choiceFlag(cmd, &flags.shot.Colors, "colors", "the terminal palette to use", tui.TrueColor, tui.Colors256, tui.Colors16)
	numberFlag(cmd, &flags.shot.Cells.X, "columns", "width of the window shown, in terminal cells", 8, 1024)
	numberFlag(cmd, &flags.shot.Cells.Y, "rows", "height of the window shown; a row is two pixels", 4, 512)
	numberFlag(cmd, &flags.shot.Scale, "scale", "how many times to enlarge each pixel", 1, 32)
	numberFlag(cmd, &flags.seconds, "seconds", "length of a GIF", 0.1, 60)
	return cmd
}

// run makes the whole picture before it touches the file, so a failure leaves
// an older one as it was.
func (f *shotFlags) run(ctx context.Context, args []string) error {
	span, err := f.span()
	if err != nil {
		return err
	}
	w, view, err := f.open(args)
	if err != nil {
		return err
	}
	var picture bytes.Buffer
	if span > 0 {
		err = f.shot.WriteGIF(ctx, &picture, w, view, span)
	} else {
		err = f.shot.WritePNG(&picture, w, view)
	}
	if err != nil {
		return err
	}
	if err := os.WriteFile(f.out, picture.Bytes(), 0o666); err != nil {
		return fmt.Errorf("bad --out: %w", err)
	}
	return nil
}

// open builds the world and its view, and notes where the file's camera was.
func (f *shotFlags) open(args []string) (*sim.World, *fauna.View, error) {
	file, err := f.world.file(args)
	if err != nil {
		return nil, nil, err
	}
	steered := len(file.Steps) > 0
	if f.at != nil {
		if !steered && f.at.Year() < sim.MaxYears {
			f.shot.LeadIn = leadIn(file.Now, *f.at)
		}
		file.Now = *f.at - f.shot.LeadIn
	}
	opened := scenario.Opened{Screen: file.Screen}
	if steered {
		opened, err = scenario.Open(file, nil)
	} else {
		opened.World, err = f.world.build(file)
	}
	if err != nil {
		return nil, nil, err
	}
	if opened.View == nil {
		opened.View = opened.World.NewView()
		if opened.Screen.Walker != nil {
			opened.View.PlaceWalker(*opened.Screen.Walker)
		}
	}
	f.shot.Centre = opened.Screen.Camera
	return opened.World, opened.View, nil
}

// leadIn returns how much to play before the moment of a picture. It never
// reaches back past the file's own moment, where the checkpoint is.
func leadIn(saved, wanted world.Time) world.Time {
	const longest = 8 * world.TicksPerSecond
	if wanted < saved {
		saved = world.Start
	}
	return min(max(wanted-saved, 0), longest)
}

// span returns how much play the picture covers, which is none for a PNG.
func (f *shotFlags) span() (span world.Time, err error) {
	const mostPixels, mostInAllFrames = 50e6, 500e6
	switch extension := strings.ToLower(filepath.Ext(f.out)); {
	case f.out == "":
		return 0, errors.New("shot needs --out, a file name that ends in .png or .gif")
	case extension == ".gif":
		span = world.Time(f.seconds * world.TicksPerSecond)
	case extension != ".png":
		return 0, fmt.Errorf("bad --out %q: use a name that ends in .png or .gif", f.out)
	}
	width, height := f.shot.Cells.X*f.shot.Scale, 2*f.shot.Cells.Y*f.shot.Scale
	switch pixels := float64(width) * float64(height); {
	case pixels > mostPixels:
		return 0, fmt.Errorf("%dx%d is over the limit of %.0f million pixels: use a smaller --scale, --columns or --rows", width, height, mostPixels/1e6)
	case pixels*float64(span)/2 > mostInAllFrames:
		return 0, fmt.Errorf("%s seconds of %dx%d is over the limit of %.0f million pixels in all frames: use a smaller --scale or --seconds",
			decimal(f.seconds), width, height, mostInAllFrames/1e6)
	}
	return span, nil
}
