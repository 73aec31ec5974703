package pack

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"
)

// maxExpandedBytes is well above the state of a huge world with the largest cast.
const maxExpandedBytes = 32 << 20

// Compressed returns what was written, smaller. Expand reads it.
func (w *Writer) Compressed() []byte {
	var out bytes.Buffer
	// The level is valid and the output is memory, so none of this can fail.
	squeezer, _ := flate.NewWriter(&out, flate.DefaultCompression)
	_, _ = squeezer.Write(w.Data)
	_ = squeezer.Close()
	return out.Bytes()
}

// Expand reads a run of bytes that came from Compressed, and returns a reader of them.
func (r *Reader) Expand() *Reader {
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(r.Bytes())), maxExpandedBytes))
	inner := &Reader{Data: data}
	inner.Require(r.Require(err == nil && len(data) < maxExpandedBytes))
	return inner
}

// Sealed returns what was written, with a checksum.
func (w *Writer) Sealed() []byte {
	return binary.BigEndian.AppendUint32(w.Data, crc32.ChecksumIEEE(w.Data))
}

// Unseal returns a reader of what Sealed returned, already failed if that is damaged.
func Unseal(sealed []byte) *Reader {
	end := max(0, len(sealed)-crc32.Size)
	r := &Reader{Data: sealed[:end]}
	r.Require(end > 0 && binary.BigEndian.Uint32(sealed[end:]) == crc32.ChecksumIEEE(r.Data))
	return r
}
