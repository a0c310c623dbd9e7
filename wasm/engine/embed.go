//go:build js

package main

import "anneal/core/lab"

// The operations of Share, and those that give a course page its results.
func init() {
	operations["share"] = func(request) (any, error) { return replyOf(session.Share()), nil }
	operations["shareAs"] = func(r request) (any, error) {
		link, err := session.ShareAs(r.Pairs)
		return replyOf(link), err
	}
	operations["settled"] = func(request) (any, error) {
		summary, data := session.Settled()
		reply := withArrays{value: summary}
		if text, given := data.(string); given {
			reply.arrays = map[string]any{"data": []byte(text)}
		}
		return reply, nil
	}
	operations["result"] = func(r request) (any, error) {
		job = session.Result(r.Lane)
		return work(r)
	}
}

// replyOf sends a fragment that fits no address as bytes.
func replyOf(link lab.Shared) any {
	if link.Fits {
		return link
	}
	return withArrays{lab.Shared{}, map[string]any{"fragment": []byte(link.Fragment)}}
}
