package index

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/fuzzgen/fuzzgen/model"
)

// Layouts gives each type of date the spelling that it has in a response.
var Layouts = map[Type]string{
	Timestamp: "2006-01-02 15:04:05.999999999",
	Date:      time.DateOnly,
	Time:      "15:04:05.999999999",
}

const (
	defaultFormat = "strict_date_optional_time||epoch_millis"
	isoMillis     = "2006-01-02T15:04:05.000Z07:00"
)

var optionalTime = []string{
	time.RFC3339Nano, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05", "2006-01-02T15:04Z07:00", "2006-01-02T15:04",
	"2006-01-02T15", time.DateOnly, "2006-01", "2006",
}

// namedFormats has the layouts of OpenSearch's named formats, without "strict_". The first is the one to write.
var namedFormats = map[string][]string{
	"date_optional_time":               optionalTime,
	"date_optional_time_nanos":         optionalTime,
	"iso8601":                          optionalTime,
	"date_time":                        {isoMillis, time.RFC3339Nano},
	"date_time_no_millis":              {time.RFC3339},
	"date_hour_minute":                 {"2006-01-02T15:04"},
	"date_hour_minute_second":          {"2006-01-02T15:04:05"},
	"date_hour_minute_second_millis":   {"2006-01-02T15:04:05.000"},
	"date_hour_minute_second_fraction": {"2006-01-02T15:04:05.000"},
	"basic_date_time":                  {"20060102T150405.000Z0700"},
	"basic_date_time_no_millis":        {"20060102T150405Z0700"},
	"date":                             {time.DateOnly},
	"year_month_day":                   {time.DateOnly},
	"basic_date":                       {"20060102"},
	"hour_minute":                      {"15:04"},
	"hour_minute_second":               {time.TimeOnly},
	"hour_minute_second_millis":        {"15:04:05.000"},
	"hour_minute_second_fraction":      {"15:04:05.000"},
}

var epochUnits = map[string]int64{"epoch_millis": 1, "epoch_second": 1000}

var (
	javaPattern = regexp.MustCompile(`^(yyyy|uuuu|MMM|MM|dd|HH|mm|ss|\.SSS|XXX|Z|'T'|[-/:. ])+$`)
	javaToGo    = strings.NewReplacer("yyyy", "2006", "uuuu", "2006", "MMM", "Jan", "MM", "01", "dd", "02",
		"HH", "15", "mm", "04", "ss", "05", ".SSS", ".000", "XXX", "Z07:00", "Z", "-0700", "'T'", "T")
)

func alternatives(format string) []string {
	if format == "" {
		format = defaultFormat
	}
	names := strings.Split(format, "||")
	for i, name := range names {
		names[i] = strings.TrimPrefix(strings.TrimSpace(name), "strict_")
	}
	return names
}

// layoutsOf returns nil for an epoch, and for a format that fuzzgen does not know.
func layoutsOf(name string) []string {
	if javaPattern.MatchString(name) {
		return []string{javaToGo.Replace(name)}
	}
	return namedFormats[name]
}

// dateType is a date or a time only if every alternative of the format is.
func dateType(format string) Type {
	var hasDay, hasClock bool
	for _, name := range alternatives(format) {
		layouts := layoutsOf(name)
		switch {
		case epochUnits[name] != 0:
			return Timestamp
		case layouts == nil:
			return Unknown
		}
		hasDay = hasDay || strings.Contains(layouts[0], "2006")
		hasClock = hasClock || strings.Contains(layouts[0], "15")
	}
	switch {
	case !hasClock:
		return Date
	case !hasDay:
		return Time
	}
	return Timestamp
}

func parseDate(format string, v model.Value) (time.Time, bool) {
	text := v.Text
	if v.Kind == model.Int {
		text = v.String()
	}
	for _, name := range alternatives(format) {
		if n, err := strconv.ParseInt(text, 10, 64); err == nil && epochUnits[name] != 0 {
			return time.UnixMilli(n * epochUnits[name]).UTC(), true
		}
		for _, layout := range layoutsOf(name) {
			if t, err := time.Parse(layout, text); err == nil {
				return t.UTC(), true
			}
		}
	}
	return time.Time{}, false
}

// spellDate writes t in the first alternative of a known format.
func spellDate(format string, t time.Time) model.Value {
	name := alternatives(format)[0]
	if unit := epochUnits[name]; unit != 0 {
		return model.IntOf(t.UnixMilli() / unit)
	}
	return model.StringOf(t.Format(layoutsOf(name)[0]))
}
