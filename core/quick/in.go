//go:build !checked

package quick

import "unsafe"

// In is At for a slice. Each check of the bounds would end a block of code, and the browser keeps little in registers from one to the next.
func In[T any](items []T, i int) *T {
	return (*T)(unsafe.Add(unsafe.Pointer(unsafe.SliceData(items)), i*int(unsafe.Sizeof(items[0]))))
}
