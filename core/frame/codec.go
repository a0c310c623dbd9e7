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
		buffer = put(buffer, []int32{p.Grid.Columns, p.Grid.Rows})
		buffer = put(buffer, p.Grid.Levels)
		buffer = put(buffer, p.Lines)
		buffer = put(buffer, p.Marks)
	}
	return buffer
}

// Decode is the inverse of Append.
func Decode(buffer []byte) (f Frame) {
	for len(buffer) > 0 {
		painter := take[byte](&buffer)
		size := take[int32](&buffer)
		f = append(f, Picture{
			Painter: string(painter),
			Grid:    Grid{Columns: size[0], Rows: size[1], Levels: take[uint16](&buffer)},
			Lines:   take[Line](&buffer),
			Marks:   take[Mark](&buffer),
		})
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
