package frame

import (
	"encoding/binary"
	"unsafe"
)

// The engine and the stage come from one build, so a frame travels as the bytes of
// its slices, each behind its length. Decode trusts them to come from Append.

// Append adds the frame's bytes to buffer.
func (f Frame) Append(buffer []byte) []byte {
	for _, p := range f {
		buffer = put(buffer, []byte(p.Painter))
		for _, grid := range [2]Grid{p.Grid, p.Inset} {
			buffer = put(put(buffer, []int32{grid.Columns, grid.Rows}), grid.Levels)
		}
		buffer = put(buffer, p.Lines)
		buffer = put(buffer, p.Marks)
	}
	return buffer
}

// Decode is the inverse of Append.
func Decode(buffer []byte) (f Frame) {
	grid := func() Grid {
		size := take[int32](&buffer)
		return Grid{size[0], size[1], take[uint16](&buffer)}
	}
	for len(buffer) > 0 {
		f = append(f, Picture{string(take[byte](&buffer)), grid(), grid(), take[Line](&buffer), take[Mark](&buffer)})
	}
	return f
}

func put[T any](buffer []byte, items []T) []byte {
	return append(binary.LittleEndian.AppendUint32(buffer, uint32(len(items))), Bytes(items)...)
}

func take[T any](buffer *[]byte) []T {
	items := make([]T, binary.LittleEndian.Uint32(*buffer))
	*buffer = (*buffer)[4+copy(Bytes(items), (*buffer)[4:]):]
	return items
}

// Bytes views the memory of a slice whose items hold no pointers.
func Bytes[T any](items []T) []byte {
	var item T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(items))), len(items)*int(unsafe.Sizeof(item)))
}
