package scalar

import (
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
	"github.com/fuzzgen/fuzzgen/model/ppl/index"
)

const (
	secondsADay = 24 * 60 * 60
	daysTo1970  = 719528 // from the year 0
)

// ParseTime reads a timestamp, date or time, and says which it is.
func ParseTime(text string) (time.Time, Type, bool) {
	t := index.Timestamp
	switch {
	case len(text) > 2 && text[2] == ':':
		t = index.Time
	case len(text) == len(time.DateOnly):
		t = index.Date
	}
	at, err := time.Parse(index.Layouts[t], text)
	return at, t, err == nil
}

// TimeOf returns an instant as a value of a temporal type.
func TimeOf(at time.Time, t Type) model.Value {
	if t != index.Time && (at.Year() < 1000 || at.Year() > 9999) {
		return Unknown
	}
	return model.StringOf(at.Format(index.Layouts[t]))
}

func (c Call) time(i int) time.Time {
	at, _, _ := ParseTime(c.text(i)) // values of these types are canonical
	return at
}

var (
	aDated = Param{Class: Dated}
	aUnit  = words("second", "minute", "hour", "day", "week", "month", "quarter", "year")
)

var dates = []*Func{
	part("year", Dated, time.Time.Year), part("day", Dated, time.Time.Day), part("dayofyear", Dated, time.Time.YearDay),
	part("month", Dated, func(t time.Time) int { return int(t.Month()) }),
	part("quarter", Dated, func(t time.Time) int { return (int(t.Month()) + 2) / 3 }),
	part("dayofweek", Dated, func(t time.Time) int { return int(t.Weekday()) + 1 }),
	part("weekday", Dated, func(t time.Time) int { return (int(t.Weekday()) + 6) % 7 }),
	part("week", Dated, func(t time.Time) int { return (t.YearDay() + 6 - int(t.Weekday())) / 7 }),
	part("hour", Stamp|Clock, time.Time.Hour), part("minute", Stamp|Clock, time.Time.Minute), part("second", Stamp|Clock, time.Time.Second),
	part("microsecond", Stamp|Clock, func(t time.Time) int { return t.Nanosecond() / 1000 }),
	part("minute_of_day", Stamp|Clock, func(t time.Time) int { return t.Hour()*60 + t.Minute() }),
	dated("dayname", Dated, str, func(t time.Time) model.Value { return model.StringOf(t.Weekday().String()) }),
	dated("monthname", Dated, str, func(t time.Time) model.Value { return model.StringOf(t.Month().String()) }),
	dated("date", Dated, index.Date, func(t time.Time) model.Value { return TimeOf(t, index.Date) }),
	dated("time", Stamp|Clock, index.Time, func(t time.Time) model.Value { return TimeOf(t, index.Time) }),
	dated("timestamp", Dated, index.Timestamp, func(t time.Time) model.Value { return TimeOf(t, index.Timestamp) }),
	dated("last_day", Dated, index.Date, func(t time.Time) model.Value { return TimeOf(lastDay(t.Year(), t.Month()), index.Date) }),
	dated("to_days", Dated, long, func(t time.Time) model.Value { return model.IntOf(dayNumber(t) + daysTo1970) }),
	dated("time_to_sec", Stamp|Clock, long, func(t time.Time) model.Value { return intOf(t.Hour()*3600 + t.Minute()*60 + t.Second()) }),
	dated("unix_timestamp", Dated, double, func(t time.Time) model.Value {
		if t.Unix() < 0 {
			return Unknown
		}
		return fraction(float64(t.Unix())+float64(t.Nanosecond())/1e9, 0, t.Nanosecond() != 0, double)
	}),
	{Name: "datediff", Family: "date", Params: of(Dated, Dated), Result: long, eval: func(c Call) model.Value {
		return model.IntOf(dayNumber(c.time(0)) - dayNumber(c.time(1)))
	}},
	{Name: "interval", Trait: "date arithmetic", Params: []Param{ints(-1, 0, 1, 2, 13, 40), aUnit}, Result: IntervalType, eval: func(c Call) model.Value {
		return model.ListOf(c.Args[0], c.Args[1])
	}},
	shift("date_add", 1), shift("date_sub", -1), shift("adddate", 1), shift("subdate", -1),
	shiftDays("adddate", 1, Day, index.Date), shiftDays("subdate", -1, Day, index.Date),
	shiftDays("adddate", 1, Stamp, index.Timestamp), shiftDays("subdate", -1, Stamp, index.Timestamp),
	dated("to_seconds", Dated, long, func(t time.Time) model.Value { return model.IntOf(t.Unix() + daysTo1970*secondsADay) }),
	{Name: "from_unixtime", Params: of(Integer), Result: index.Timestamp, eval: func(c Call) model.Value {
		if c.int(0) < 0 || c.int(0) > 1<<34 {
			return Unknown
		}
		return TimeOf(time.Unix(c.Args[0].Int, 0).UTC(), index.Timestamp)
	}},
	{Name: "from_days", Params: of(Integer), Result: index.Date, eval: func(c Call) model.Value {
		return TimeOf(time.Unix((c.Args[0].Int-daysTo1970)%(1<<30)*secondsADay, 0).UTC(), index.Date)
	}},
	{Name: "timestampadd", Family: "date", Params: []Param{aUnit, ints(-1, 0, 1, 13), aDated}, Result: index.Timestamp, eval: func(c Call) model.Value {
		return add(c.time(2), c.int(1), c.text(0))
	}},
	{Name: "timestampdiff", Family: "date", Params: []Param{words("second", "minute", "hour", "day", "week"), aDated, aDated}, Result: long, eval: func(c Call) model.Value {
		return model.IntOf((c.time(2).UnixMicro() - c.time(1).UnixMicro()) / units[c.text(0)].Microseconds())
	}},
	{Name: "extract", Family: "date", Params: []Param{words("year", "month", "day", "hour", "minute", "second"), {Class: Stamp}}, Result: long, eval: func(c Call) model.Value {
		t := c.time(1)
		return intOf(map[string]int{
			"year": t.Year(), "month": int(t.Month()), "day": t.Day(), "hour": t.Hour(), "minute": t.Minute(), "second": t.Second(),
		}[c.text(0)])
	}},
	{Name: "date_format", Family: "date", Params: []Param{aDated, strs("%Y-%m-%d", "%H:%i:%s", "%Y", "%b %d", "%j", "%W %p")}, Result: str, eval: dateFormat},
}

var units = map[string]time.Duration{
	"microsecond": time.Microsecond, "millisecond": time.Millisecond, "second": time.Second, "minute": time.Minute,
	"hour": time.Hour, "day": 24 * time.Hour, "week": 7 * 24 * time.Hour,
}

// Length returns how long a unit is, or 0 if that varies.
func Length(unit string) time.Duration { return units[unit] }

var monthsIn = map[string]int{"month": 1, "quarter": 3, "year": 12}

func dated(name string, class Class, result Type, f func(time.Time) model.Value) *Func {
	return &Func{Name: name, Family: "date", Params: of(class), Result: result, eval: func(c Call) model.Value { return f(c.time(0)) }}
}

func part(name string, class Class, f func(time.Time) int) *Func {
	declared := dated(name, class, integer, func(t time.Time) model.Value { return intOf(f(t)) })
	declared.Trait = "date part"
	return declared
}

func shift(name string, direction int) *Func {
	return &Func{Name: name, Family: "date", Trait: "date arithmetic", Params: of(Dated, Interval), Result: index.Timestamp, eval: func(c Call) model.Value {
		interval := c.Args[1].Items
		return add(c.time(0), direction*int(interval[0].Int), interval[1].Text)
	}}
}

func shiftDays(name string, direction int, class Class, result Type) *Func {
	return &Func{Name: name, Family: "date", Trait: "date arithmetic", Params: []Param{{Class: class}, ints(-1, 1, 40)}, Result: result, eval: func(c Call) model.Value {
		if at, _, ok := ParseTime(add(c.time(0), direction*c.int(1), "day").Text); ok {
			return TimeOf(at, result)
		}
		return Unknown
	}}
}

func floorDiv(a, b int64) int64 { return (a - (a%b+b)%b) / b }

func dayNumber(t time.Time) int64 { return floorDiv(t.Unix(), secondsADay) }

func lastDay(year int, month time.Month) time.Time {
	return time.Date(year, month+1, 0, 0, 0, 0, 0, time.UTC)
}

func add(t time.Time, n int, unit string) model.Value {
	const most = 10_000 // of any unit, this many fit a time.Duration
	if n > most || n < -most {
		return Unknown
	}
	if length, ok := units[unit]; ok {
		return TimeOf(t.Add(time.Duration(n)*length), index.Timestamp)
	}
	// A day that the month does not have becomes its last.
	last := lastDay(t.Year(), t.Month()+time.Month(n*monthsIn[unit]))
	at := time.Date(last.Year(), last.Month(), min(t.Day(), last.Day()), t.Hour(), t.Minute(), t.Second(), t.Nanosecond(), time.UTC)
	return TimeOf(at, index.Timestamp)
}

// FloorTime returns the start of the span of n units that holds v. Spans of a fixed length count from 1970.
func FloorTime(v model.Value, n int64, unit string, t Type) model.Value {
	at, _, ok := ParseTime(v.Text)
	length, fixed := units[unit]
	switch {
	case v.Kind == model.Null:
		return Null
	case !ok || n > 1e6:
		return Unknown
	case fixed && unit != "week":
		width := n * length.Microseconds()
		return TimeOf(time.UnixMicro(floorDiv(at.UnixMicro(), width)*width).UTC(), t)
	case fixed || n != 1: // the manual does not say where these start
		return Unknown
	}
	month := (int(at.Month())-1)/monthsIn[unit]*monthsIn[unit] + 1
	return TimeOf(time.Date(at.Year(), time.Month(month), 1, 0, 0, 0, 0, time.UTC), t)
}

var specifiers = map[byte]string{
	'Y': "2006", 'y': "06", 'm': "01", 'd': "02", 'e': "2", 'H': "15", 'h': "03", 'i': "04", 's': "05", 'S': "05",
	'b': "Jan", 'M': "January", 'a': "Mon", 'W': "Monday", 'j': "002", 'p': "PM", 'T': time.TimeOnly,
}

func dateFormat(c Call) model.Value {
	at, pieces := c.time(0), strings.Split(c.text(1), "%")
	for i, piece := range pieces[1:] {
		if piece == "" || specifiers[piece[0]] == "" {
			return Unknown
		}
		pieces[i+1] = at.Format(specifiers[piece[0]]) + piece[1:]
	}
	return model.StringOf(strings.Join(pieces, ""))
}
