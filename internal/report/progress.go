package report

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"
	"golang.org/x/term"

	"github.com/fuzzgen/fuzzgen/internal/quote"
	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

// Display shows a running sweep: as a live bar on a terminal, and otherwise as a plain line now and then.
type Display struct {
	sweep.Progress
	out      io.Writer
	duration time.Duration
	cases    int
	start    time.Time
	done     chan struct{}
	ticking  sync.WaitGroup
}

const barSteps = 1000

// NewDisplay starts to show a sweep of that many cases or, if that is 0, of that duration.
func NewDisplay(out *os.File, duration time.Duration, cases int) *Display {
	d := &Display{out: out, duration: duration, cases: cases, start: time.Now(), done: make(chan struct{})}
	if !term.IsTerminal(int(out.Fd())) {
		d.ticking.Go(func() {
			d.every(min(max(duration/60, 10*time.Second), time.Minute), func() { fmt.Fprintln(out, d.status()) })
		})
		return d
	}
	bars := mpb.New(mpb.WithOutput(out), mpb.WithWidth(16))
	bar := bars.AddBar(barSteps, mpb.AppendDecorators(decor.Any(func(decor.Statistics) string { return d.status() })))
	d.out = bars
	d.ticking.Go(func() {
		d.every(200*time.Millisecond, func() { bar.SetCurrent(min(int64(d.share()*barSteps), barSteps-1)) })
		bar.Abort(true)
		bars.Wait()
	})
	return d
}

func (d *Display) every(interval time.Duration, show func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			show()
		case <-d.done:
			return
		}
	}
}

// share is how much of the sweep is done, from 0 to 1.
func (d *Display) share() float64 {
	if d.cases > 0 {
		return float64(d.Cases.Load()) / float64(d.cases)
	}
	return min(1, time.Since(d.start).Seconds()/d.duration.Seconds())
}

func (d *Display) status() string {
	elapsed, cases, left := time.Since(d.start), int(d.Cases.Load()), "?"
	if done := d.share(); done > 0 {
		left = time.Duration(float64(elapsed) * (1 - done) / done).Round(time.Second).String()
	}
	return fmt.Sprintf("%s left, %s cases/s, %s accepted, %d new, %s known hits",
		left, comma(int(float64(cases)/elapsed.Seconds())), share(int(d.Accepted.Load()), cases), d.New.Load(), comma(int(d.Known.Load())))
}

// Announce tells of a finding as soon as it is on disk.
func (d *Display) Announce(e *sweep.Entry) {
	fmt.Fprintf(d.out, "found %s\n      %s\n", quote.Line(e.File), quote.Line(e.Query))
}

// Stop takes the display away.
func (d *Display) Stop() {
	close(d.done)
	d.ticking.Wait()
}
