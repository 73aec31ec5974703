package lessons

import (
	"testing"

	"github.com/thicket/thicket/saves/scenario"
)

// Running them takes too long for here: .ci/run does it with thicket test.
func TestEveryLessonExplainsItselfAndIsAScenario(t *testing.T) {
	all, err := All()
	if err != nil || len(all) < 7 {
		t.Fatalf("%d lessons, %v", len(all), err)
	}
	for _, lesson := range all {
		if _, err := scenario.New(lesson); err != nil || lesson.Title == "" || lesson.About == "" {
			t.Errorf("%q: %v", lesson.Title, err)
		}
	}
}
