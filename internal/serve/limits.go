package serve

import (
	"errors"
	"fmt"
	"image"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/thicket/thicket/world"
)

// Limits bound what visitors may use.
type Limits struct {
	Visitors, PerAddress int
	// Handshake is how long a connection may last without a visit; Idle, how
	// long a visit may last without a key.
	Handshake, Idle time.Duration
	Window          image.Point // in cells
	WorldSize       world.Size  // of the worlds that visitors make
	CPUShare        float64     // of one core, for one visitor's fast play
	// StoredVisitors is how many keys have saves; Saves is how many named
	// saves, and as many autosaves, each key has.
	StoredVisitors, Saves int
}

// DefaultLimits suit a small server with two cores.
func DefaultLimits() Limits {
	return Limits{
		Visitors: 50, PerAddress: 10,
		Handshake: 20 * time.Second, Idle: 30 * time.Minute,
		Window: image.Pt(240, 70), WorldSize: world.Medium, CPUShare: 0.1,
		StoredVisitors: 1000, Saves: 5,
	}
}

// tally counts something in all and by address, up to a limit on each.
type tally struct {
	most, mostEach int

	mu    sync.Mutex
	total int
	each  map[netip.Prefix]int
}

func newTally(most, mostEach int) *tally {
	return &tally{most: most, mostEach: mostEach, each: map[netip.Prefix]int{}}
}

// admit counts one more from an address, until leave is called.
func (t *tally) admit(from net.Addr) (leave func(), err error) {
	origin := originOf(from)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.total >= t.most {
		return nil, fmt.Errorf("the server is full, at %d visitors: try again later", t.most)
	}
	if t.each[origin] >= t.mostEach {
		return nil, fmt.Errorf("your address has %d visits open, which is the limit: close one first", t.mostEach)
	}
	t.total++
	t.each[origin]++
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.total--
		if t.each[origin]--; t.each[origin] == 0 {
			delete(t.each, origin)
		}
	}, nil
}

// originOf takes an IPv6 network for one address, since a household has a whole one.
func originOf(from net.Addr) netip.Prefix {
	const household = 64
	tcp, ok := from.(*net.TCPAddr)
	if !ok {
		return netip.Prefix{}
	}
	address := tcp.AddrPort().Addr().Unmap()
	return netip.PrefixFrom(address, min(address.BitLen(), household)).Masked()
}

// Why a visit can end, other than by the visitor's wish.
var (
	errClosing = errors.New("the server is shutting down")
	errFlooded = errors.New("the connection is too far behind, or sent too much")
)
