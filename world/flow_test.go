package world

import (
	"container/heap"
	"image"
	"math"
	"strings"
	"testing"
)

func TestFlowGoesRoundCliffsAndDeepWater(t *testing.T) {
	ground := strings.Fields(`
		....@.....
		..........
		.#####.~~.
		.......~~.
		------.~~.
		.......~~~
		.......~.~
		.......~~~`)
	want := `
→→→→@←←←←←
↗↗↗↗↑↖↖↖↖↖
↑#####↑~~↑
↑←←→→→↑~~↑
↑↖↖↗↗↗↑~~↑
↑↖→→→↗↑~~~
↑↖↗↗↗↗↑~ ~
↑↗↗↗↗↗↑~~~`
	land := &Land{size: Small, plots: make([]plot, Small*Small)}
	plots := map[byte]plot{'.': {biome: Meadow}, '@': {biome: Meadow}, '#': {biome: Meadow, marks: markCliff}, '~': {marks: markDeep}}
	tiles := image.Rect(0, 0, len(ground[0]), len(ground))
	for at := range points(tiles) {
		land.plots[land.index(at)] = plots[ground[at.Y][at.X]]
	}
	field := NewFlowField(NewTerrain(land, nil, 0), tiles, image.Pt(4, 0))
	got := ""
	for at := range points(tiles) {
		if at.X == 0 {
			got += "\n"
		}
		if step, _, ok := field.Step(at); ok {
			got += string([]rune("↖↑↗←@→↙↓↘")[3*step.Y+step.X+4])
		} else {
			got += strings.Replace(string(ground[at.Y][at.X]), ".", " ", 1)
		}
	}
	if got != want {
		t.Errorf("got%s\nwant%s", got, want)
	}
}

func TestBucketsFindWhatAHeapFinds(t *testing.T) {
	terrain := sample()
	field := NewFlowField(terrain, around(terrain.Camp(), 5), terrain.Camp())
	field.Rebuild(terrain, terrain.Bounds(), terrain.Camp())
	costs := heapDijkstra(terrain, terrain.Camp())
	for at := range points(terrain.Bounds()) {
		want := costs[terrain.index(at)]
		if _, got, ok := field.Step(at); ok != (want < math.MaxInt) || ok && got != float64(want)/straightCost {
			t.Fatalf("%v is %v tiles away (%v), want a cost of %d", at, got, ok, want)
		}
	}
}

func TestRoutesLeadToTheirGoalAcrossRegions(t *testing.T) {
	terrain := sample()
	routes := NewRoutes(terrain)
	for _, goal := range []Goal{ToWater, ToCover} {
		for at := range points(terrain.Bounds()) {
			step, distTiles, ok := routes.Toward(goal, at)
			_, nextTiles, nextOK := routes.Toward(goal, at.Add(step))
			switch tile := terrain.Tile(at); {
			case !ok && tile.Depth == Dry && !tile.Cliff:
				t.Fatalf("no route %d from %v", goal, at)
			case ok && distTiles > 0 && (!nextOK || nextTiles >= distTiles):
				t.Fatalf("route %d from %v gets no nearer", goal, at)
			case ok && distTiles == 0 && (goal == ToWater && tile.WaterDist != 1 || goal == ToCover && !tile.Cover):
				t.Fatalf("route %d ends on %+v", goal, tile)
			}
		}
	}
}

func BenchmarkFlowField(b *testing.B) {
	terrain := sample()
	b.Run("buckets", func(b *testing.B) {
		b.ReportAllocs()
		field := NewFlowField(terrain, terrain.Bounds(), terrain.Camp())
		for b.Loop() {
			field.Rebuild(terrain, terrain.Bounds(), terrain.Camp())
		}
	})
	b.Run("heap", func(b *testing.B) {
		for b.Loop() {
			heapDijkstra(terrain, terrain.Camp())
		}
	})
}

// heapDijkstra is the textbook search, as a reference and a baseline.
func heapDijkstra(terrain *Terrain, goal image.Point) []int {
	costs := make([]int, len(terrain.plots))
	for i := range costs {
		costs[i] = math.MaxInt
	}
	costs[terrain.index(goal)] = 0
	walkable := func(x, y int) bool { return terrain.Tile(image.Pt(x, y)).Walkable() }
	for queue := (&visits{{goal, 0}}); queue.Len() > 0; {
		from := heap.Pop(queue).(visit)
		if from.cost > costs[terrain.index(from.at)] {
			continue
		}
		for _, step := range steps() {
			to, cost := from.at.Add(step), straightCost
			if !walkable(to.X, to.Y) || !walkable(from.at.X, to.Y) || !walkable(to.X, from.at.Y) {
				continue
			}
			if step.X != 0 && step.Y != 0 {
				cost = diagonalCost
			}
			if terrain.Tile(to).Depth == Shallow {
				cost *= 2
			}
			if best := &costs[terrain.index(to)]; from.cost+cost < *best {
				*best = from.cost + cost
				heap.Push(queue, visit{to, *best})
			}
		}
	}
	return costs
}

type visit struct {
	at   image.Point
	cost int
}

type visits []visit

func (v visits) Len() int           { return len(v) }
func (v visits) Less(i, j int) bool { return v[i].cost < v[j].cost }
func (v visits) Swap(i, j int)      { v[i], v[j] = v[j], v[i] }
func (v *visits) Push(x any)        { *v = append(*v, x.(visit)) }

func (v *visits) Pop() any {
	last := (*v)[len(*v)-1]
	*v = (*v)[:len(*v)-1]
	return last
}
