package lab

import (
	"maps"

	"anneal/core/fault"
	"anneal/core/scenario"
	"anneal/core/scene"
	"anneal/core/schedule"
)

// Outline is all that the page shows of a scenario before it runs.
type Outline struct {
	Scene string `json:"scene"`
	// Restarted is false where the race in hand goes on.
	Restarted bool   `json:"restarted"`
	Address   string `json:"address"`
	// Omitted says that the address lacks the data, for its size.
	Omitted bool `json:"omitted"`
	HasData bool `json:"hasData"`
	// Given is what the user set, Used what the lanes run with, and Automatic what they would choose.
	Given     scenario.Values  `json:"given"`
	Used      scenario.Values  `json:"used"`
	Automatic scenario.Values  `json:"automatic"`
	Compared  string           `json:"compared"`
	Sweeps    int              `json:"sweeps"`
	Pointer   string           `json:"pointer"`
	Lanes     []LaneOutline    `json:"lanes"`
	Curves    []Curve          `json:"curves"`
	Notices   []*fault.Message `json:"notices,omitempty"`
}

// LaneOutline describes one lane.
type LaneOutline struct {
	scene.Description
	Method string `json:"method"`
	// Value is that of the compared key.
	Value    any `json:"value"`
	Work     int `json:"work"`
	Replicas int `json:"replicas"`
	// Schedule holds rows of sweep, T and Γ: the corners of the plan's staircase.
	Schedule [][3]float64 `json:"schedule"`
}

// Curve is an observable, with rows of T and its exact value where that is known.
type Curve struct {
	Name     string       `json:"name"`
	Exact    [][2]float64 `json:"exact"`
	Infinite bool         `json:"infinite"`
}

func (s *Session) outline(restarted bool) *Outline {
	p := s.plan
	address, whole := s.address()
	o := &Outline{
		Scene: p.Scene.Name, Restarted: restarted, Address: address, Omitted: !whole, HasData: p.Given["data"] != nil,
		Given: withoutData(p.Given), Used: scenario.Values{}, Automatic: p.Lanes[0].settings.Automatic,
		Compared: p.compared, Sweeps: s.Race.sweeps, Curves: []Curve{},
	}
	switch p.Lanes[0].instance.(type) {
	case scene.Paintable:
		o.Pointer = "paint"
	case scene.Editable:
		o.Pointer = "edit"
	}
	hottest := 0.0
	for _, lane := range p.Lanes {
		maps.Copy(o.Used, lane.Settings())
		outline := LaneOutline{
			lane.instance.Describe(), lane.Method(), lane.settings.Given[p.compared], lane.Work(), lane.course.Replicas, lane.staircase(),
		}
		for _, corner := range outline.Schedule {
			hottest = max(hottest, corner[1])
		}
		o.Lanes = append(o.Lanes, outline)
	}
	o.Used["method"] = p.settings().Peek("method")
	// An exact curve belongs to one instance.
	isAlike := p.Lanes[0].instance == p.Lanes[len(p.Lanes)-1].instance
	for _, observable := range observablesOf(p.Lanes[0]) {
		curve := Curve{observable.Name, [][2]float64{}, observable.Infinite}
		if restarted && isAlike && observable.Exact != nil {
			curve.Exact = tabulate(observable, max(hottest, observable.Telling))
		}
		o.Curves = append(o.Curves, curve)
	}
	return o
}

func tabulate(observable scene.Observable, hottest float64) (rows [][2]float64) {
	const points = 150
	for i := range points + 1 {
		t := hottest * float64(i) / points
		rows = append(rows, [2]float64{t, observable.Exact(t)})
	}
	return rows
}

// staircase samples a lane's conditions. Where the stages are few, each shows as a step.
func (l *Lane) staircase() (corners [][3]float64) {
	const mostSteps, mostSamples = 40, 120
	method, course := l.kind.New(l.setup), l.course
	if course.Sweeps == 0 {
		return [][3]float64{}
	}
	clockPerSweep := float64(course.Replicas*l.shape.Size) / float64(l.movesPerSweep())
	samples := min(course.Stages, course.Sweeps, mostSamples)
	for i := range samples {
		from, to := schedule.FirstSweep(i, samples, course.Sweeps), schedule.FirstSweep(i+1, samples, course.Sweeps)
		c := method.Enter(schedule.StageOf(from, course.Stages, course.Sweeps))
		corners = append(corners, [3]float64{float64(from) * clockPerSweep, c.T, c.Gamma})
		if samples <= mostSteps || i == samples-1 {
			c = method.Enter(schedule.StageOf(to-1, course.Stages, course.Sweeps))
			corners = append(corners, [3]float64{float64(to) * clockPerSweep, c.T, c.Gamma})
		}
	}
	return corners
}
