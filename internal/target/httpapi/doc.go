// Package httpapi calls an engine's HTTP API: base URL, basic authentication,
// TLS and JSON. It tells the engine's own answers, errors included, from trouble
// with the infrastructure, and keeps credentials out of every error.
package httpapi
