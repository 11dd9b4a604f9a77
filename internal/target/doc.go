// Package target opens the engine that a user names: one that fuzzgen starts,
// or one at a URL. It keeps that engine usable through crashes and hiccups.
// Each engine's own client is in a package below.
package target
