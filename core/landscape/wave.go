package landscape

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"anneal/core/anneal"
	"anneal/core/fault"
	"anneal/core/random"
	"anneal/core/scenario"
	"anneal/core/scene"
	"anneal/core/schedule"
	"anneal/core/wave"
)

// mostWaveWork bounds the amplitudes times the steps of a wave: some minutes of computing.
const mostWaveWork = 2e10

// particle is a curve as the wave meets it. Its one replica is a ball where |ψ|² is highest.
type particle struct {
	*instance
	time   float64
	refine int
	// valley is where the wave starts: everywhere, unless it is to start at a point.
	valley Range
	// Check settles the rest.
	solver       *wave.Solver
	field        schedule.Schedule
	ticks        int
	firstSuccess float64
}

// solverKey is all that a solver depends on, so that a moved slider need not find a ground state again.
type solverKey struct {
	first, least, most float64
	refine             int
	valley             Range
}

func (in *instance) prepareWave(s *scenario.Settings) (anneal.Problem, scene.Scales, error) {
	if len(in.Ranges) > 1 {
		return nil, scene.Scales{}, fault.New("wave.dimensions", fault.Args{"count": len(in.Ranges)})
	}
	if in.well == nil {
		ball := in.ballAt(in.Origin)
		in.well = wave.NewWell(func(x float64) float64 {
			return ball.partWith(0, x)
		}, in.Ranges[0].Low, in.Ranges[0].High, in.depth, in.isPeriodic)
	}
	scales := in.scalesOf(&in.Landscape)
	gamma, time := in.well.Scales()
	scales.Gamma0, scales.GammaFall, scales.Unused = gamma, 1000, []string{"stop", "target"}
	if s.Peek("gammaEnd") != 0.0 {
		s.Choose("gammaSchedule", "geometric")
	}
	p := &particle{instance: in, time: s.NumberOr("time", time), refine: s.Whole("refine"), valley: in.Ranges[0]}
	if l := in.Landscape; in.startsAtPoint(s) {
		if err := l.readOrigin(s); err != nil {
			return nil, scales, err
		}
		p.valley = in.valleyOf(l.Origin[0], in.surveyed().profile)
	}
	return p, scales, nil
}

// Check chooses the grid and the number of ticks.
func (p *particle) Check(setup anneal.Setup) error {
	const stages = 200
	p.field = setup.Field(stages)
	levels := make([]float64, stages)
	for k := range levels {
		levels[k] = p.field.Level(k)
	}
	if key := (solverKey{levels[0], slices.Min(levels), slices.Max(levels), p.refine, p.valley}); key != p.solvedFor {
		p.solved, p.solvedFor = p.well.NewSolver(key.first, key.least, key.most, key.refine, key.valley.Low, key.valley.High), key
	}
	p.solver = p.solved
	p.firstSuccess, _ = p.OwnMethod("", setup).(scene.Exact).Odds()
	steps := 0.0
	for _, gamma := range levels {
		steps += p.time / stages / p.solver.LongestStep(gamma)
	}
	if !(steps*float64(p.solver.Points()) <= mostWaveWork) {
		return fault.New("wave.long", fault.Args{"steps": scenario.Round(min(steps, 1e300)), "max": math.Floor(mostWaveWork / float64(p.solver.Points()))})
	}
	p.ticks = 1000 * int(steps/8000+1) // a tick has several steps, so that little is lost in rounding their number up
	return nil
}

// Shape counts a tick as one move for each amplitude.
func (p *particle) Shape() anneal.Shape {
	points := p.solver.Points()
	return anneal.Shape{Size: points, Grain: points, Watch: 1, StateBytes: 16 * points}
}

func (p *particle) OwnMethod(string, anneal.Setup) anneal.Method {
	return &evolution{particle: p, wave: p.solver.Start()}
}

// evolution is quantum annealing of one particle: it starts in the ground state at the first Γ.
type evolution struct {
	*particle
	wave wave.Wave
	// steps is the number that the last tick took.
	steps int
}

func (m *evolution) Course() anneal.Course {
	return anneal.TimedCourse(m.time, m.ticks, "gamma", m.field.Smooth)
}

func (m *evolution) Clone() anneal.Method {
	return &evolution{m.particle, m.wave.Clone(), m.steps}
}

func (m *evolution) Enter(run *anneal.Run, gamma float64) anneal.Conditions {
	if run.Work == 0 {
		m.point(run)
	}
	return anneal.Conditions{Gamma: gamma}
}

func (m *evolution) Try(run *anneal.Run, _ int, _ *random.Source) (tried, accepted int) {
	const mostSteps = 2000 // a Γ held by hand can be far above the plan's
	tick, gamma := m.time/float64(m.ticks), run.Conditions.Gamma
	m.steps = int(min(math.Ceil(tick/m.solver.LongestStep(gamma)), mostSteps))
	for step := range m.steps {
		if !run.IsHeld() {
			gamma = m.field.Smooth((float64(run.Place.Sweep) + (float64(step)+0.5)/float64(m.steps)) / float64(m.ticks))
		}
		m.wave.Step(gamma, tick/float64(m.steps))
	}
	if run.IsLookDue() {
		m.point(run)
	}
	return run.Shape.Size, 0
}

// point puts the replica where the particle is likeliest.
func (m *evolution) point(run *anneal.Run) {
	shares := m.wave.Shares()
	if ball := m.ballAt([]float64{m.Ranges[0].centre(floats.MaxIdx(shares), len(shares))}); !math.IsNaN(ball.cost) {
		run.Replicas[0].CopyFrom(ball)
	}
}

func (m *evolution) Distribution() []float64 {
	return m.wave.Shares()
}

func (m *evolution) Odds() (success, mean float64) {
	shares, total := m.wave.Shares(), 0.0
	cells := m.cellsOf(len(shares))
	for cell, share := range shares {
		if cost := cells.Costs[cell]; !math.IsInf(cost, 1) {
			mean, total = mean+share*cost, total+share
		}
		if cells.Optimal[cell] {
			success += share
		}
	}
	return min(success, 1), mean / max(total, 1e-300)
}

func (m *evolution) Explain(run *anneal.Run) *scene.Explanation {
	if run.Work == 0 {
		return nil
	}
	return &scene.Explanation{Line: "evolved", Reason: fault.New("wave.step", fault.Args{
		"t": m.time * float64(run.Place.Sweep) / float64(m.ticks), "dt": m.time / float64(m.ticks*max(m.steps, 1)),
		"count": m.steps, "gamma": run.Conditions.Gamma, "points": m.solver.Points(),
	})}
}
