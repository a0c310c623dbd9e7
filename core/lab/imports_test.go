//go:build !wasm

package lab

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"anneal/core/scene"
)

func TestImportRules(t *testing.T) {
	isScene := func(name string) bool {
		return slices.ContainsFunc(Scenes, func(s *scene.Scene) bool { return name == "anneal/core/"+s.Name })
	}
	checked := 0
	check := func(file string, entry fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(file) != ".go" || strings.HasSuffix(file, "_test.go") {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), file, nil, parser.ImportsOnly)
		require.NoError(t, err)
		from := path.Join("anneal/core/lab", filepath.ToSlash(filepath.Dir(file)))
		for _, spec := range parsed.Imports {
			to := strings.Trim(spec.Path.Value, `"`)
			forbid := func(isBroken bool, rule string) { assert.False(t, isBroken, "%s imports %s: %s", file, to, rule) }
			isForTests := func(name string) bool {
				return strings.HasSuffix(name, "testkit") || strings.HasSuffix(name, "labtest")
			}
			forbid(strings.HasPrefix(from, "anneal/core") && (to == "syscall/js" || strings.Contains(to, "ebiten")), "the core knows no browser")
			forbid(from == "anneal/wasm/stage" && strings.HasPrefix(to, "anneal/") && to != "anneal/core/frame", "the stage knows only frames")
			forbid(from == "anneal/core/anneal" && strings.HasPrefix(to, "anneal/") && !slices.Contains([]string{"quick", "random", "schedule"}, path.Base(to)), "the methods know no problem")
			forbid(isScene(to) && from != "anneal/core/lab" && [2]string{path.Base(from), path.Base(to)} != [2]string{"adiabatic", "graph"},
				"only the lab knows the scenes, and the qubits borrow the drawing of a graph")
			forbid(isForTests(to) && !isForTests(from), "no program imports a test's helpers")
			forbid(strings.HasPrefix(to, "net/http") || to == "net", "nothing leaves the browser")
			checked++
		}
		return nil
	}
	require.NoError(t, filepath.WalkDir("../../core", check))
	require.NoError(t, filepath.WalkDir("../../wasm", check))
	assert.Greater(t, checked, 300)
}
