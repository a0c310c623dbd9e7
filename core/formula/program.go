package formula

import (
	"math"
	"strings"

	"anneal/core/quick"
)

// A formula runs as a flat list of steps. In WebAssembly a call, or even a choice between signs, costs more
// than the arithmetic. So an operation works out all four signs, and what follows reads the one that is meant.
const signs = "+-*/"

// cell is the place in memory of a variable, a number or a result.
type cell struct {
	place  int
	varies bool
}

var cellX, cellY = cell{0, true}, cell{1, true}

// An operation that is not used works on this 1, and writes just after it.
const idlePlace = 2

// operation holds the places of two operands, and of the first result.
type operation struct {
	a, b, results int
}

type results [len(signs)]float64

func allSigns(a, b float64, r *results) {
	r[0], r[1], r[2], r[3] = a+b, a-b, a*b, a/b
}

// step is a few operations, and then at most one function, of one cell or of two.
type step struct {
	operations [3]operation
	used       int
	ofOne      func(float64) float64
	ofTwo      func(a, b float64) float64
	call       operation
}

// program gathers the steps as the parser meets them. What depends on numbers alone is worked out at once.
type program struct {
	memory []float64
	steps  []step
}

// Function is a formula, ready to run. It is not safe for several goroutines.
type Function struct {
	program
	result int
}

func newProgram() *program {
	p := &program{memory: make([]float64, idlePlace+1+len(signs))}
	p.memory[idlePlace] = 1
	p.beginStep()
	return p
}

func (p *program) beginStep() {
	idle := operation{idlePlace, idlePlace, idlePlace + 1}
	p.steps = append(p.steps, step{operations: [...]operation{idle, idle, idle}})
}

// At returns NaN or an infinity where the formula is undefined.
func (f *Function) At(x, y float64) float64 {
	memory := quick.In(f.memory, 0)
	*quick.At(memory, 0), *quick.At(memory, 1) = x, y
	for s, last := quick.In(f.steps, 0), quick.In(f.steps, len(f.steps)-1); ; s = quick.At(s, 1) {
		run := func(o *operation) {
			allSigns(*quick.At(memory, o.a), *quick.At(memory, o.b), quick.From[results](memory, o.results))
		}
		run(&s.operations[0])
		run(&s.operations[1])
		if run(&s.operations[2]); s == last {
			return *quick.At(memory, f.result)
		}
		if a, into := *quick.At(memory, s.call.a), quick.At(memory, s.call.results); s.ofOne != nil {
			*into = s.ofOne(a)
		} else if s.ofTwo != nil {
			*into = s.ofTwo(a, *quick.At(memory, s.call.b))
		}
	}
}

func (p *program) constant(value float64) cell {
	p.memory = append(p.memory, value)
	return cell{place: len(p.memory) - 1}
}

func (p *program) reckon(a cell, sign byte, b cell) cell {
	o, varies := operation{a.place, b.place, len(p.memory)}, a.varies || b.varies
	p.memory = append(p.memory, make([]float64, len(signs))...)
	if allSigns(p.memory[o.a], p.memory[o.b], (*results)(p.memory[o.results:])); varies {
		if s := p.last(); s.used == len(s.operations) {
			p.beginStep()
		}
		p.last().operations[p.last().used] = o
		p.last().used++
	}
	return cell{o.results + strings.IndexByte(signs, sign), varies}
}

func (p *program) last() *step {
	return &p.steps[len(p.steps)-1]
}

// endStep gives the step's function its operands, and returns its result.
func (p *program) endStep(a, b cell) cell {
	result := p.constant(0).place
	p.last().call = operation{a.place, b.place, result}
	p.beginStep()
	return cell{result, true}
}

func (p *program) apply(f func(float64) float64, a cell) cell {
	if !a.varies {
		return p.constant(f(p.memory[a.place]))
	}
	p.last().ofOne = f
	return p.endStep(a, a)
}

func (p *program) combine(f func(a, b float64) float64, a, b cell) cell {
	if !a.varies && !b.varies {
		return p.constant(f(p.memory[a.place], p.memory[b.place]))
	}
	p.last().ofTwo = f
	return p.endStep(a, b)
}

// raise multiplies a small whole power out.
func (p *program) raise(base, exponent cell) cell {
	const mostFactors = 8
	n := p.memory[exponent.place]
	if exponent.varies || n < 2 || n > mostFactors || n != math.Trunc(n) {
		return p.combine(power, base, exponent)
	}
	product := base
	for range int(n) - 1 {
		product = p.reckon(product, '*', base)
	}
	return product
}
