//go:build checked

package quick

// In checks its bounds in the build that make test runs natively.
func In[T any](items []T, i int) *T {
	return &items[i]
}
