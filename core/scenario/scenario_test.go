package scenario_test

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"anneal/core/scenario"
	"anneal/core/testkit"
)

var table = scenario.NewTable("test", []scenario.Param{scenario.Data}, nil)

func read(fragment string) (scenario.Values, []string, error) {
	pairs, err := scenario.ReadLink(fragment)
	if err != nil {
		return nil, nil, err
	}
	return table.Check(pairs)
}

func TestReadingALink(t *testing.T) {
	values, unknown, err := read("#t0=1e+2&ALPHA=.5&title=a+b%20c%26&Method=Quantum,%20climb&&paused&colour=red&seed=1&seed=2&Tend=-0")
	require.NoError(t, err)
	assert.Equal(t, scenario.Values{
		"T0": 100.0, "alpha": 0.5, "title": "a+b c&", "method": "quantum,climb", "paused": true, "seed": 2.0, "Tend": 0.0,
	}, values)
	assert.False(t, math.Signbit(values["Tend"].(float64)))
	assert.Equal(t, []string{"colour"}, unknown)
}

func TestBadValuesAreRefusedByName(t *testing.T) {
	for fragment, code := range map[string]string{
		"T0=-1": "value.number", "T0=NaN": "value.number", "T0=inf": "value.number", "T0=": "value.number",
		"alpha=1": "value.between", "alpha=0": "value.between", "hold=1.5": "value.whole", "replicas=0": "value.whole",
		"seed=9007199254740992": "value.whole", "schedule=fast": "value.choice", "v=2": "value.choice",
		"method=": "value.list", "method=anneal,magic": "value.list", "paused=maybe": "value.flag",
		"speed=fast": "value.numberOr", "title=100%": "link.escape", "title=" + strings.Repeat("x", 501): "value.long",
	} {
		_, _, err := read(fragment)
		key, _, _ := strings.Cut(fragment, "=")
		assert.Equal(t, key, testkit.Fault(t, err, code)["key"])
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		values := scenario.Values{
			"v": "1", "T0": rapid.Float64Range(1e-100, 1e100).Draw(t, "T0"), "seed": float64(rapid.IntRange(0, 1<<53-1).Draw(t, "seed")),
			"note": rapid.StringN(0, 99, 999).Draw(t, "note") + " &=#+%", "data": rapid.String().Draw(t, "data"),
		}
		got, unknown, err := read(table.WriteLink(values) + "&" + scenario.Pack(values["data"].(string)))
		require.NoError(t, err)
		assert.Empty(t, unknown)
		assert.Equal(t, values, got)
	})
}

func TestPackedDataThatIsCutOffOrTooLarge(t *testing.T) {
	packed := scenario.Pack("NODE_COORD_SECTION\n1 10 20\n2 30 45\n3 60 70\n")
	for cut := len("packed="); cut < len(packed)-1; cut++ {
		_, _, err := read(packed[:cut])
		testkit.Fault(t, err, "link.packed")
	}
	_, _, err := read(scenario.Pack(strings.Repeat("0", scenario.MostDataBytes+1)))
	testkit.Fault(t, err, "limit.data")
}

func TestCompare(t *testing.T) {
	comparison, err := table.Compare("ALPHA: 0.8, 0.99")
	require.NoError(t, err)
	assert.Equal(t, []any{0.8, 0.99}, comparison.Values)
	for text, code := range map[string]string{
		"alpha:0.8": "compare.count", "seed:1,2,3,4,5,6,7": "compare.count", "alpha:0.8,2": "value.between",
		"speed:1,2": "compare.key", "0.8,0.9": "compare.key", "method:climb,anneal": "compare.key",
	} {
		_, err := table.Compare(text)
		testkit.Fault(t, err, code)
	}
}
