// Package sweep is the campaign loop: it has rounds of cases judged, sorts the
// divergences by cause, and shrinks and saves one case for each new cause.
// It also replays the crashers.
package sweep
