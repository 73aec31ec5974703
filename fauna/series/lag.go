package series

import "math"

// Lag returns the years by which the predator's cycle trails its prey's: the
// shift, within half the prey's period either way, at which their logarithms
// correlate best. It is negative if the predator leads. It reports false if,
// over the years that both cover, the prey has no period or the predator is flat.
func Lag(predator, prey Series) (years float64, ok bool) {
	if !predator.measurable() {
		return 0, false
	}
	prey = prey.Between(predator.Years[0], predator.Years[predator.Len()-1])
	period, ok := prey.Period()
	if !ok {
		return 0, false
	}
	at := prey.evenly()
	leader, _ := prey.logs(at)
	follower, varies := predator.logs(at)
	if !varies {
		return 0, false
	}
	reach := int(math.Round(period / at.stepYears / 2))
	best, bestFit := 0, math.Inf(-1)
	for shift := -reach; shift <= reach; shift++ {
		if fit := correlation(follower, leader, shift); fit > bestFit {
			best, bestFit = shift, fit
		}
	}
	between := summit(correlation(follower, leader, best-1), bestFit, correlation(follower, leader, best+1))
	return float64((float64(best) + between) * at.stepYears), true
}

// correlation returns Pearson's r between the leader and the follower so many
// samples later, over the samples that overlap.
func correlation(follower, leader []float64, shift int) float64 {
	if shift < 0 {
		return correlation(leader, follower, -shift)
	}
	follower = follower[min(shift, len(follower)):]
	var sumF, sumL, sumFF, sumLL, sumFL float64
	for i, f := range follower {
		l := leader[i]
		sumF += f
		sumL += l
		sumFF += float64(f * f)
		sumLL += float64(l * l)
		sumFL += float64(f * l)
	}
	n := float64(len(follower))
	spread := math.Sqrt((sumFF - sumF*sumF/n) * (sumLL - sumL*sumL/n))
	if !(spread > 0) {
		return 0
	}
	return (sumFL - sumF*sumL/n) / spread
}
