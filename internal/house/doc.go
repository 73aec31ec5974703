// Package house has no code of its own. Its tests hold the whole module to the
// house rules: which way imports run, and what the core may not touch.
package house
