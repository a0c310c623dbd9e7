package graph

import "anneal/core/anneal"

// OwnMethod brings the faster forms of the methods with replicas.
func (n *network) OwnMethod(name string, setup anneal.Setup) anneal.Method {
	switch {
	case name == "tempering" && n.suitsPack(setup.Replicas, max(setup.Hot, setup.Cold)):
		return &packedLadder{Tempering: anneal.NewTempering(setup).(*anneal.Tempering)}
	case name == "quantum" && n.suitsPack(setup.Replicas, setup.PT) && isCheckered(setup.Replicas):
		return &packedSlices{Method: anneal.NewQuantum(setup)}
	case name == "quantum":
		return &pathIntegral{anneal.NewQuantum(setup)}
	}
	return nil
}
