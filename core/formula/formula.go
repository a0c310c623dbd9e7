// Package formula reads a function of x, or of x and y, as people write it:
//
//	sum     = product {("+" | "-") product}
//	product = signed {("*" | "/") signed | power}    two powers in a row are multiplied
//	signed  = {"+" | "-"} power
//	power   = atom ["^" signed]
//	atom    = number | x | y | e | pi | "(" sum ")" | "|" sum "|" | function ["^" signed] argument
package formula

import (
	"math"
	"slices"
	"strings"

	"anneal/core/fault"
)

type parser struct {
	*program
	text   []rune
	tokens []token
	// inBars says that the next | after an operand closes a modulus, rather than opening one.
	inBars bool
	usesY  bool
}

// Parse returns the function and the number of its variables. An error gives its place.
func Parse(text string) (f *Function, variables int, err error) {
	p := &parser{program: newProgram(), text: []rune(text)}
	defer func() {
		switch failure := recover().(type) {
		case nil:
		case *fault.Message:
			err = failure
		default:
			panic(failure)
		}
	}()
	p.tokenise(p.heading())
	result := p.sum()
	f = &Function{*p.program, result.place}
	p.expect("")
	if p.usesY {
		return f, 2, nil
	}
	return f, 1, nil
}

// heading returns the length of a leading "f(x) =" or "y =".
func (p *parser) heading() int {
	equals := slices.Index(p.text, '=')
	left := strings.ToLower(strings.Join(strings.Fields(string(p.text[:max(equals, 0)])), ""))
	if name := strings.TrimSuffix(strings.TrimSuffix(left, "(x)"), "(x,y)"); len(name) == 1 && name >= "a" && name != "x" {
		return equals + 1
	}
	return 0
}

func (p *parser) fail(code string, t token) {
	const context = 16
	before, after := p.text[max(0, t.place-context):t.place], p.text[t.place:min(t.place+context, len(p.text))]
	panic(fault.New(code, fault.Args{
		"place": t.place + 1, "value": fault.Excerpt(t.text), "before": string(before), "after": string(after),
	}))
}

func (p *parser) take(text string) bool {
	if p.tokens[0].text != text {
		return false
	}
	p.tokens = p.tokens[min(1, len(p.tokens)-1):]
	return true
}

func (p *parser) expect(text string) {
	switch t := p.tokens[0]; {
	case p.take(text):
	case t.text == "" || text == ",":
		p.fail("formula.missing", token{text: text, place: t.place})
	case t.text == ",":
		p.fail("formula.comma", t)
	default:
		p.fail("formula.unexpected", t)
	}
}

func (p *parser) sum() cell {
	for sum := p.product(); ; {
		switch {
		case p.take("+"):
			sum = p.reckon(sum, '+', p.product())
		case p.take("-"):
			sum = p.reckon(sum, '-', p.product())
		default:
			return sum
		}
	}
}

func (p *parser) product() cell {
	for product := p.signed(); ; {
		switch next := p.tokens[0].text; {
		case p.take("*"):
			product = p.reckon(product, '*', p.signed())
		case p.take("/"):
			product = p.reckon(product, '/', p.signed())
		// A number is not taken as a factor: "x2" is more likely a slip for x^2.
		case next == "(" || next == "|" && !p.inBars || slices.Contains(names, next):
			product = p.reckon(product, '*', p.power())
		default:
			return product
		}
	}
}

func (p *parser) signed() cell {
	switch {
	case p.take("+"):
		return p.signed()
	case p.take("-"):
		return p.reckon(p.constant(-1), '*', p.signed())
	}
	return p.power()
}

func (p *parser) power() cell {
	base := p.atom()
	if p.take("^") {
		return p.raise(base, p.signed())
	}
	return base
}

// enclosed reads a sum up to its closing sign.
func (p *parser) enclosed(closing string) cell {
	outer := p.inBars
	p.inBars = closing == "|"
	inner := p.sum()
	p.expect(closing)
	p.inBars = outer
	return inner
}

func (p *parser) atom() cell {
	t := p.tokens[0]
	p.take(t.text)
	switch {
	case t.isNumber:
		return p.constant(t.number)
	case t.text == "x":
		return cellX
	case t.text == "y":
		p.usesY = true
		return cellY
	case t.text == "e":
		return p.constant(math.E)
	case t.text == "pi":
		return p.constant(math.Pi)
	case t.text == "(":
		return p.enclosed(")")
	case t.text == "|":
		return p.apply(math.Abs, p.enclosed("|"))
	case pairFunctions[t.text] != nil:
		p.expect("(")
		return p.combine(pairFunctions[t.text], p.enclosed(","), p.enclosed(")"))
	case functions[t.text] != nil:
		return p.call(functions[t.text])
	case t.text == "":
		p.fail("formula.short", t)
	}
	p.fail("formula.unexpected", t)
	return cell{}
}

// call reads sin(x), sin²(x), or sin 2x, whose argument runs up to the next sign or function.
func (p *parser) call(outer func(float64) float64) cell {
	if p.take("^") {
		// sin^-1 could mean the inverse or the reciprocal.
		if !p.tokens[0].isNumber {
			p.fail("formula.unexpected", p.tokens[0])
		}
		exponent := p.atom()
		return p.raise(p.call(outer), exponent)
	}
	if p.tokens[0].text == "(" {
		return p.apply(outer, p.atom())
	}
	argument := p.signed()
	for slices.Contains([]string{"x", "y", "e", "pi"}, p.tokens[0].text) {
		argument = p.reckon(argument, '*', p.power())
	}
	return p.apply(outer, argument)
}
