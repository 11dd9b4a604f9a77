package suite

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
)

// Class says how a case on the target compares with the same on the oracle.
type Class string

// Fault stands beside the others: it is for a case in which fuzzgen's own oracles found the target wrong.
const (
	OK        Class = "OK"
	Dup       Class = "DUP"
	Mismatch  Class = "MISMATCH"
	TargetErr Class = "TARGET-ERR"
	OracleErr Class = "ORACLE-ERR"
	BothErr   Class = "BOTH-ERR"
	New       Class = "NEW"
	Missing   Class = "MISSING"
	Fault     Class = "FAULT"
)

var classic = []Class{OK, Dup, Mismatch, TargetErr, OracleErr, BothErr, New, Missing}

// ParseFailOn reads the classes that fail a run. By default those are all the classic ones but OK.
func ParseFailOn(names []string) ([]Class, error) {
	if len(names) == 0 {
		return classic[1:], nil
	}
	known := append(slices.Clone(classic[1:]), Fault)
	var classes []Class
	for _, name := range names {
		class := Class(strings.ToUpper(strings.TrimSpace(name)))
		if !slices.Contains(known, class) {
			return nil, fmt.Errorf("--fail-on takes some of %v, not %q", known, name)
		}
		classes = append(classes, class)
	}
	return classes, nil
}

// Tally counts the cases of each class.
type Tally map[Class]int

// Has reports whether any of the classes occurred.
func (t Tally) Has(classes []Class) bool {
	return slices.ContainsFunc(classes, func(c Class) bool { return t[c] > 0 })
}

// line lists the classic classes that occurred, and those that are always shown.
func (t Tally) line(always ...Class) string {
	var counts []string
	for _, class := range classic {
		if t[class] > 0 || slices.Contains(always, class) {
			counts = append(counts, fmt.Sprintf("%s=%d", class, t[class]))
		}
	}
	return strings.Join(counts, "  ")
}

func classify(oracle, target *Record) (class Class, note string) {
	switch {
	case oracle == nil:
		return New, "absent on oracle"
	case target == nil:
		return Missing, "absent on target"
	case oracle.Err != nil && target.Err != nil:
		return BothErr, ""
	case target.Err != nil:
		return TargetErr, fmt.Sprint("oracle n=", oracle.N)
	case oracle.Err != nil:
		return OracleErr, fmt.Sprint("target n=", target.N)
	case oracle.N == target.N && oracle.Uniq == target.Uniq && oracle.Hash == target.Hash:
		return OK, ""
	case target.N != target.Uniq && oracle.N == oracle.Uniq:
		return Dup, fmt.Sprintf("n=%d uniq=%d oracle n=%d", target.N, target.Uniq, oracle.N)
	}
	note = fmt.Sprintf("oracle n=%d h=%s target n=%d h=%s", oracle.N, oracle.Hash, target.N, target.Hash)
	if oracle.IDs != nil && target.IDs != nil {
		note += fmt.Sprintf(" only-oracle=%d only-target=%d", len(only(oracle.IDs, target.IDs)), len(only(target.IDs, oracle.IDs)))
	}
	return Mismatch, note
}

// only returns the distinct ids of a that b lacks, sorted.
func only(a, b []string) []string {
	set := map[string]bool{}
	for _, id := range a {
		set[id] = true
	}
	for _, id := range b {
		delete(set, id)
	}
	return slices.Sorted(maps.Keys(set))
}

// CompareOptions say how much Compare prints.
type CompareOptions struct {
	IDs bool // some of the ids that differ
	All bool // the cases that are OK
}

// Compare pairs the cases of two reports, and prints their classes.
func Compare(w io.Writer, oracle, target *Report, options CompareOptions) Tally {
	total, bySection := Tally{}, map[string]Tally{}
	var lines, faults strings.Builder
	added := slices.DeleteFunc(slices.Clone(target.Cases), func(r *Record) bool { return oracle.find(r) != nil })
	for _, r := range slices.Concat(oracle.Cases, added) {
		o, t := oracle.find(r), target.find(r)
		class, note := classify(o, t)
		if total[class]++; bySection[r.Section] == nil {
			bySection[r.Section] = Tally{}
		}
		if bySection[r.Section][class]++; class != OK || options.All {
			fmt.Fprintf(&lines, "  %-10s %s %-60.60s %s\n", class, r.Section, r.Name, note)
		}
		if options.IDs && class == Mismatch && o.IDs != nil && t.IDs != nil {
			fmt.Fprintf(&lines, "%13sonly-oracle: %s\n%13sonly-target: %s\n", "", firstIDs(only(o.IDs, t.IDs)), "", firstIDs(only(t.IDs, o.IDs)))
		}
		if listFaults(&faults, r, faultsOf(o), faultsOf(t)) {
			total[Fault]++
		}
	}
	fmt.Fprintln(w, "=== SUMMARY ", total.line(OK, Mismatch, TargetErr))
	for _, section := range slices.Sorted(maps.Keys(bySection)) {
		fmt.Fprintf(w, "  %s: %s\n", section, bySection[section].line())
	}
	fmt.Fprint(w, lines.String())
	if faults.Len() > 0 {
		fmt.Fprintf(w, "=== FAULTS that need no second server: %d cases on the target\n%s", total[Fault], faults.String())
	}
	return total
}

func firstIDs(ids []string) string {
	if len(ids) == 0 {
		return "[]"
	}
	return "['" + strings.Join(ids[:min(5, len(ids))], "', '") + "']"
}

// faultsOf also finds the one fault that shows in a report without verdicts: no cursor may give an element twice.
func faultsOf(r *Record) []string {
	switch {
	case r == nil:
		return nil
	case len(r.Faults) == 0 && r.Err == nil && r.N > r.Uniq && strings.Contains(strings.ToLower(r.Name), "page"):
		return []string{fmt.Sprintf("the pages repeat %d ids", r.N-r.Uniq)}
	}
	return r.Faults
}

// listFaults reports whether the target has any.
func listFaults(w io.Writer, r *Record, onOracle, onTarget []string) bool {
	side, faults := "target", onTarget
	if len(onTarget) == 0 {
		side, faults = "oracle", onOracle
	} else if len(onOracle) > 0 {
		side = "both"
	}
	if len(faults) > 0 {
		fmt.Fprintf(w, "  %-10s %s %s\n%13s%s\n", "on "+side, r.Section, r.Name, "", strings.Join(faults, "\n"+strings.Repeat(" ", 13)))
	}
	return len(onTarget) > 0
}
