package sim

// CheckpointUnder returns the checkpoint that a release with other rules would write.
func (w *World) CheckpointUnder(rules int) []byte { return w.checkpoint(rules) }

// Remembered returns how many entries of each kind the world keeps of its past.
func (w *World) Remembered() [4]int {
	return [...]int{len(w.past.totals), len(w.past.accounts), len(w.past.maps), len(w.snapshots)}
}

// PassOffAsBuiltin makes the world's table that of a release with another built-in one.
func (w *World) PassOffAsBuiltin() { w.config.Species = nil }
