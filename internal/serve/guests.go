package serve

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"charm.land/ssh"

	"github.com/thicket/thicket/saves"
)

// guestBook knows the visits under way.
type guestBook struct {
	mu     sync.Mutex
	visits []*visit
	closed bool
}

// signIn returns the visitor's earlier visits that have not yet ended.
func (b *guestBook) signIn(v *visit) (earlier []*visit, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.closed {
		return nil, errClosing
	}
	for _, other := range b.visits {
		if v.name != "" && other.name == v.name {
			earlier = append(earlier, other)
		}
	}
	b.visits = append(b.visits, v)
	return earlier, nil
}

func (b *guestBook) signOut(v *visit) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.visits = slices.DeleteFunc(b.visits, func(other *visit) bool { return other == v })
	close(v.ended)
}

// close admits nobody more, and waits for everyone to have gone.
func (b *guestBook) close() {
	b.mu.Lock()
	b.closed = true
	remaining := slices.Clone(b.visits)
	b.mu.Unlock()
	for _, v := range remaining {
		<-v.ended
	}
}

// outlast waits for those earlier visits whose connection has dropped to be
// saved, so that a visitor who comes straight back resumes where they were.
func outlast(ctx context.Context, earlier []*visit) {
	var all sync.WaitGroup
	for _, v := range earlier {
		all.Go(func() {
			if v.answers() {
				return
			}
			v.end(errors.New("this key has connected afresh, and this connection did not answer"))
			select {
			case <-v.ended:
			case <-ctx.Done():
			}
		})
	}
	all.Wait()
}

// nameOf returns the name of a key's directory, or none for a visitor with no key.
func nameOf(key ssh.PublicKey) string {
	if key == nil {
		return ""
	}
	sum := sha256.Sum256(key.Marshal())
	return hex.EncodeToString(sum[:])
}

func (s *Server) visitorsDir() string { return filepath.Join(s.DataDir, "visitors") }

// storeFor returns where a visitor's worlds are kept, or why they are not. The
// folder is made by their first save.
func (s *Server) storeFor(name string) (*saves.Store, error) {
	if name == "" {
		return nil, errors.New("you came without an SSH key, so this world will not be saved")
	}
	store := &saves.Store{Dir: filepath.Join(s.visitorsDir(), name), MaxSaves: s.Limits.Saves, MaxAutosaves: s.Limits.Saves}
	if _, err := os.Stat(store.Dir); err == nil {
		return store, nil
	}
	known, err := os.ReadDir(s.visitorsDir())
	if len(known) >= s.Limits.StoredVisitors {
		return nil, fmt.Errorf("the server keeps saves for %d visitors and has no more room, so this world will not be saved", s.Limits.StoredVisitors)
	}
	if err != nil {
		s.Log.Error("cannot keep saves", "error", err)
		return nil, errors.New("the server cannot write saves, so this world will not be saved")
	}
	return store, nil
}
