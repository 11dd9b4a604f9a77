package report

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/internal/sweep"
)

// The plot's area, in the units of the SVG in page.html.
const plotWidth, plotHeight = 1000, 160

// timeline counts the causes found by each moment.
type timeline struct {
	Curves         []curve
	XTicks, YTicks []point
}

type curve struct {
	Class, Path string
	Points      []point
}

type point struct {
	X, Y  float64
	Label string
}

func timelineOf(s *sweep.Summary) *timeline {
	fresh, _, known := findingsOf(s)
	most, end := max(len(fresh), len(known)), max(s.Seconds, 1)
	if most == 0 {
		return nil
	}
	for _, e := range s.Findings {
		end = max(end, e.FoundAfterSeconds)
	}
	at := func(seconds float64, causes int, label string) point {
		return point{math.Round(plotWidth * seconds / end), math.Round(plotHeight * (1 - float64(causes)/float64(most))), label}
	}
	draw := func(class string, findings []finding) curve {
		slices.SortStableFunc(findings, func(a, b finding) int { return cmp.Compare(a.FoundAfterSeconds, b.FoundAfterSeconds) })
		c := curve{Class: class, Path: fmt.Sprint("M0 ", plotHeight)}
		for i, f := range findings {
			p := at(f.FoundAfterSeconds, i+1, clock(f.FoundAfterSeconds)+": "+f.Name())
			c.Points, c.Path = append(c.Points, p), c.Path+fmt.Sprintf("H%.0fV%.0f", p.X, p.Y)
		}
		c.Path += fmt.Sprint("H", plotWidth)
		return c
	}
	t := &timeline{Curves: []curve{draw("known", known), draw("new", fresh)}}
	const ticks = 4
	for i := range ticks + 1 {
		seconds := end * float64(i) / ticks
		t.XTicks = append(t.XTicks, at(seconds, 0, clock(seconds)))
	}
	for causes := 0; causes <= most; causes += (most + ticks - 1) / ticks {
		t.YTicks = append(t.YTicks, at(0, causes, comma(causes)))
	}
	return t
}

func clock(seconds float64) string {
	precision := time.Second
	if seconds < 10 {
		precision /= 10
	}
	return time.Duration(seconds * float64(time.Second)).Round(precision).String()
}

// heatMap shades counts on a logarithmic scale.
type heatMap struct {
	Columns      []string
	Rows         []heatRow
	Filled, Most int
}

type heatRow struct {
	Name  string
	Cells []heatCell
}

type heatCell struct {
	Shade int // 0 for none, up to shades
	Label string
}

const shades = 6

func pairMap(s *sweep.Summary) *heatMap {
	counts := map[string]map[string]int{}
	for pair, n := range s.Pairs {
		first, second, _ := strings.Cut(pair, " ")
		if counts[first] == nil {
			counts[first] = map[string]int{}
		}
		counts[first][second] = n
	}
	return newHeatMap(counts, "%s, then %s")
}

// newHeatMap takes counts by row and column, and a format that names a cell from those two. It returns nil for none.
func newHeatMap(counts map[string]map[string]int, cellName string) *heatMap {
	h := &heatMap{}
	for _, row := range counts {
		for column, n := range row {
			h.Columns, h.Filled, h.Most = append(h.Columns, column), h.Filled+1, max(h.Most, n)
		}
	}
	if h.Most == 0 {
		return nil
	}
	slices.Sort(h.Columns)
	h.Columns = slices.Compact(h.Columns)
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		row := heatRow{Name: name, Cells: make([]heatCell, len(h.Columns))}
		for i, column := range h.Columns {
			if n := counts[name][column]; n > 0 {
				shade := math.Ceil(shades * math.Log1p(float64(n)) / math.Log1p(float64(h.Most)))
				row.Cells[i] = heatCell{min(int(shade), shades), fmt.Sprintf(cellName, name, column) + ": " + comma(n)}
			}
		}
		h.Rows = append(h.Rows, row)
	}
	return h
}
