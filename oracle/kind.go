package oracle

import "strings"

// KindOf sorts a symptom, with the kind of its difference if it has one. One bug seldom has symptoms of two kinds.
func KindOf(symptom, difference string) string {
	switch how, _, isOfPlan := strings.Cut(symptom, pushdownOf); {
	case symptom == wrongAnswer(Pushed):
		return symptom
	case difference != "":
		return "wrong answer"
	case isOfPlan:
		return how + " pushdown"
	case IsHang(symptom):
		return "hang"
	}
	return "error"
}
