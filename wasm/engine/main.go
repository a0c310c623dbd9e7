//go:build js

// Command engine is the Go side of a worker: it decodes a request, hands it to
// core/lab, and encodes the reply. web/src/engine/worker.js is the other side.
package main

import (
	"encoding/json"
	"syscall/js"
	"time"

	"anneal/core/experiment"
	"anneal/core/frame"
	"anneal/core/lab"
	"anneal/core/scenario"
	"anneal/core/scene"
)

// request holds the arguments of every operation; each reads its own.
type request struct {
	lab.Look
	Pairs        []scenario.Pair
	HasText      bool
	Continues    bool
	Lane         int
	Gesture      scene.Gesture
	Level        float64
	Millis       float64
	First, Count int
	Point        int
	Study        experiment.Study
	// text is a link or a file, and numbers are a study's runs. They can be large, so they do not pass through JSON.
	text    string
	numbers []float64
}

func (r request) budget() time.Duration {
	return time.Duration(r.Millis * float64(time.Millisecond))
}

// withArrays is a reply whose bulky parts travel as typed arrays.
type withArrays struct {
	value  any
	arrays map[string]any
}

var (
	session lab.Session
	plan    *lab.Plan
	job     *lab.Job
	buffer  []byte
)

var operations = map[string]func(request) (any, error){
	"open":    func(r request) (any, error) { return session.Open(r.text) },
	"load":    func(r request) (any, error) { return session.Load(r.text) },
	"change":  func(r request) (any, error) { return session.Change(r.Pairs) },
	"restart": func(request) (any, error) { return session.Restart() },
	"edit":    func(r request) (any, error) { return session.Gesture(r.Lane, r.Gesture) },
	"paint": func(r request) (any, error) {
		return session.Paint(r.Lane, scene.Stroke{From: r.Gesture.From, To: r.Gesture.To})
	},
	"advance": func(r request) (any, error) { return session.Race.Advance(r.Goal, r.budget()), nil },
	"hold":    func(r request) (any, error) { return session.Hold(r.Lane, r.Level) },
	"undo":    func(request) (any, error) { return session.Undo() },
	"redo":    func(request) (any, error) { return session.Redo() },
	"rewind": func(r request) (any, error) {
		session.Race.Rewind(r.Goal)
		return nil, nil
	},
	"look": func(r request) (any, error) {
		reply := withArrays{value: session.Race.Status(r.Look)}
		if r.Pixels > 0 {
			buffer = session.Race.Frame(r.Look).Append(buffer[:0])
			reply.arrays = map[string]any{"frame": buffer}
		}
		return reply, nil
	},
	"plan": func(r request) (any, error) {
		if r.HasText {
			r.Pairs = append(r.Pairs, scenario.Pair{Key: scenario.Data.Key, Value: r.text})
		}
		next, err := lab.ReadPlan(r.Pairs, plan)
		if err != nil {
			return nil, err
		}
		plan = next
		return plan.Summary(), nil
	},
	"solve": func(r request) (any, error) {
		job = plan.Lanes[r.Lane].Solve()
		return work(r)
	},
	"repeat": func(r request) (any, error) {
		job = plan.Lanes[r.Lane].Repeat(r.First, r.Count)
		return work(r)
	},
	"work": work,
}

func work(r request) (any, error) {
	if !job.Advance(r.budget()) {
		return map[string]any{"progress": job.Progress()}, nil
	}
	exact := map[string]any{}
	reply := withArrays{value: map[string]any{"progress": job.Progress(), "work": job.Work, "runs": job.Runs, "exact": exact}}
	if job.Solution != nil {
		reply.arrays = map[string]any{"trace": job.Trace, "solution": job.Solution}
	}
	for name, field := range job.Exact {
		if name == "distribution" {
			reply.arrays[name] = field
		} else {
			exact[name] = field
		}
	}
	job = nil
	return reply, nil
}

func typedArray(items any) js.Value {
	kind, bytes := "Uint8Array", []byte(nil)
	switch items := items.(type) {
	case []byte:
		bytes = items
	case []int8:
		kind, bytes = "Int8Array", frame.Bytes(items)
	case []int32:
		kind, bytes = "Int32Array", frame.Bytes(items)
	case []float64:
		kind, bytes = "Float64Array", frame.Bytes(items)
	case []lab.TracePoint:
		kind, bytes = "Float64Array", frame.Bytes(items)
	}
	array := js.Global().Get("Uint8Array").New(len(bytes))
	js.CopyBytesToJS(array, bytes)
	return js.Global().Get(kind).New(array.Get("buffer"))
}

// call takes an operation's name, its arguments as JSON, and a text or the bytes of numbers.
func call(_ js.Value, args []js.Value) any {
	var r request
	if bulk := args[2]; bulk.Type() == js.TypeString {
		r.text = bulk.String()
	} else {
		r.numbers = make([]float64, bulk.Length()/8)
		js.CopyBytesToGo(frame.Bytes(r.numbers), bulk)
	}
	must(json.Unmarshal([]byte(args[1].String()), &r))
	session.Continues = r.Continues
	value, err := operations[args[0].String()](r)
	if outline, ok := value.(*lab.Outline); ok && err == nil {
		value = withLeftOut(outline)
		noteRestart(outline)
	}
	arrays := map[string]any{}
	if err != nil {
		value = err
	} else if reply, ok := value.(withArrays); ok {
		value = reply.value
		for name, items := range reply.arrays {
			arrays[name] = typedArray(items)
		}
	}
	encoded, encodeErr := json.Marshal(value)
	must(encodeErr)
	return map[string]any{"json": string(encoded), "refused": err != nil, "arrays": arrays}
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

func main() {
	js.Global().Set("annealCall", js.FuncOf(call))
	select {}
}
