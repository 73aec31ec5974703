package observed

import (
	"bytes"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/width"
)

// decode returns the file's lines, whatever their encoding and endings, with
// full-width digits and marks made ordinary.
func (t *table) decode(data []byte) ([]string, error) {
	for _, magic := range []string{"PK\x03\x04", "\xd0\xcf\x11\xe0"} {
		if bytes.HasPrefix(data, []byte(magic)) {
			return nil, errors.New("this is a workbook or an archive, not text; save the sheet as CSV")
		}
	}
	if name, from := encodingOf(data); from != nil {
		t.assume("the text is %s", name)
		decoded, err := from.NewDecoder().Bytes(data)
		if err != nil {
			return nil, err
		}
		data = decoded
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "").Replace(width.Fold.String(string(data)))
	switch trimmed := strings.TrimSpace(text); {
	case trimmed == "":
		return nil, errors.New("the file is empty")
	case strings.ContainsRune(text, 0):
		return nil, errors.New("this is not a text file; save the table as CSV")
	case strings.HasPrefix(trimmed, "<!") || strings.HasPrefix(trimmed, "<html"):
		return nil, errors.New("this is a web page, not a table; download the raw file")
	}
	return strings.Split(text, "\n"), nil
}

// encodingOf returns nil for UTF-8. With no byte-order mark, UTF-16 shows in
// the zero byte beside every digit.
func encodingOf(data []byte) (string, encoding.Encoding) {
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe\x00\x00")) || bytes.HasPrefix(data, []byte("\x00\x00\xfe\xff")):
		return "UTF-32", utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case bytes.HasPrefix(data, []byte("\xff\xfe")) || zeros[1] > len(data)/4:
		return "UTF-16", utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")) || zeros[0] > len(data)/4:
		return "UTF-16", utf.UTF16(utf.BigEndian, utf.UseBOM)
	case !utf8.Valid(data):
		return "Windows-1252", charmap.Windows1252
	}
	return "", nil
}

// shown returns a cell as it may be printed: short, on one line, and with
// nothing that could steer a terminal.
func shown(cell string) string {
	const longest = 48
	letters := []rune(strings.Join(strings.Fields(cell), " "))
	for i, r := range letters {
		if !unicode.IsGraphic(r) {
			letters[i] = '?'
		}
	}
	if len(letters) > longest {
		return string(letters[:longest-3]) + "..."
	}
	return string(letters)
}

// words returns the runs of letters in a name, in lower case.
func words(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && r != '%' })
}
