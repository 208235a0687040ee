package imagefile

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/gif"
	"slices"
	"strings"
	"testing"

	"rookery/solver/picture/picturetest"
)

var wide = image.NewGray(image.Rect(0, 0, 16, 8))

func TestFormats(t *testing.T) {
	var animation bytes.Buffer
	err := gif.Encode(&animation, wide, nil)
	if err != nil {
		t.Fatal(err)
	}
	const onePixelWebP = "RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00"
	for _, file := range [][]byte{picturetest.PNG(wide), picturetest.JPEG(wide, 80), animation.Bytes(), []byte(onePixelWebP)} {
		_, err := Decode(file)
		if !IsPicture(file) || err != nil {
			t.Errorf("%.12q is not read: %v", file, err)
		}
	}
	for _, text := range []string{"", "GIF\nGIF\nIIF", "RIFF\nRRFF", "\xff\xfe.\x00"} {
		if IsPicture([]byte(text)) {
			t.Errorf("%q is taken for a picture", text)
		}
	}
}

func TestACameraTurnIsUndone(t *testing.T) {
	const quarterTurn = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08" +
		"\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	upright, err := Decode(slices.Insert(picturetest.JPEG(wide, 80), 2, []byte(quarterTurn)...))
	if err != nil || upright.Bounds().Size() != image.Pt(8, 16) {
		t.Errorf("got %v, %v", upright, err)
	}
}

func TestRefusals(t *testing.T) {
	// The header claims many pixels and the file has few, so decoding it would give another error.
	huge := picturetest.PNG(wide)
	binary.BigEndian.PutUint32(huge[16:], 10_000)
	binary.BigEndian.PutUint32(huge[20:], 7_001)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for cause, file := range map[string][]byte{
		"10000 by 7001 pixels, more than the limit of 70 million": huge,
		"limit of 64 MB": make([]byte, MaxBytes+1),
		"cut short":      picturetest.PNG(wide)[:45],
		"damaged":        []byte("\xff\xd8\xff\xe0"),
	} {
		_, err := Decode(file)
		if err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
