// Package imagefile decodes the file of a picture, within limits.
// It is apart from package picture so that the page, where the browser decodes, does not link it.
package imagefile

import (
	"bytes"
	"fmt"
	"image"
	"regexp"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // imaging brings the other formats
)

// The limits are above the 64-megapixel photographs of phones, and keep a decoded picture within 600 MB.
const (
	MaxBytes  = 64_000_000
	MaxPixels = 70_000_000
)

// HeadSize is how many of a file's first bytes IsPicture needs.
const HeadSize = 16

// signature matches the start of a PNG, JPEG, GIF or WebP file, in hexadecimal.
var signature = regexp.MustCompile(`^(89504e47|ffd8ff|474946383[79]61|52494646.{8}57454250)`)

// IsPicture reports whether a file starts like a PNG, JPEG, GIF or WebP.
func IsPicture(head []byte) bool {
	return signature.MatchString(fmt.Sprintf("%.*x", HeadSize, head))
}

// Decode returns the picture in a file, turned upright as a camera's EXIF tag says.
// It refuses one beyond the limits before it decodes any pixel.
func Decode(file []byte) (image.Image, error) {
	if len(file) > MaxBytes {
		return nil, fmt.Errorf("the picture's file is larger than the limit of %d MB", MaxBytes/1_000_000)
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, undecodable(err)
	}
	if int64(size.Width)*int64(size.Height) > MaxPixels {
		return nil, fmt.Errorf("the picture has %d by %d pixels, more than the limit of %d million",
			size.Width, size.Height, MaxPixels/1_000_000)
	}
	picture, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil {
		return nil, undecodable(err)
	}
	return picture, nil
}

func undecodable(cause error) error {
	return fmt.Errorf("the picture's file is damaged or cut short: %w", cause)
}
