//go:build !(goexperiment.simd && wasm)

package graph

import "anneal/core/anneal"

// Without SIMD there is only the one judge. All judges lead to the same run.
type narrowTables struct{}

func (narrowTables) judgeFor(*network, *anneal.Bath) (_ judge, block int) {
	return judgeAny, siftBlock
}
