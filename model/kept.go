package model

// Kept is a dataset with the cases over it that reached something new. Queries are text, which is small and outlives a release.
type Kept struct {
	Language Language
	Data     Dataset
	Cases    []KeptCase
}

// KeptCase is one of them.
type KeptCase struct {
	Query    string `json:"query"`
	PageSize int    `json:"page_size,omitempty"`
	Plan     string `json:"plan,omitempty"` // the shape of its plan, if one was seen
}

// Regrower is a Query that a generator can take up from the middle.
type Regrower interface {
	// Regrow keeps the first of its Steps, at least one, and draws others after them. The language is the one that read it.
	Regrow(d *Draw, language Language, target Info, keep int) (Query, bool)
}
