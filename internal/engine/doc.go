// Package engine starts and stops engines on this machine.
//
// An engine is a fixed list of jars with checksums (jars/), a folder of
// configuration templates (config/) and a recipe that names the JVMs to run.
// The jars come through the user's own Maven. An engine listens on loopback
// only, resolves no host name, and dies with the process that started it.
package engine
