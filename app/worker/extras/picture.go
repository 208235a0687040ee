package extras

import (
	"context"
	"fmt"
	"image"
	_ "image/gif" // the formats whose headers measurePicture reads
	_ "image/jpeg"
	_ "image/png"
	"strings"

	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/webp"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver/notation"
	"rookery/solver/picture"
)

func measurePicture(_ context.Context, c *worker.Call, _ struct{}) (image.Point, error) {
	header, _, err := image.DecodeConfig(strings.NewReader(c.Text))
	if err != nil {
		return image.Point{}, nil // the browser may know the format
	}
	return image.Pt(header.Width, header.Height), nil
}

func readPicture(_ context.Context, c *worker.Call, args protocol.PictureArgs) (protocol.PictureReading, error) {
	const bytesPerPixel = 4
	pixels := &image.NRGBA{Pix: []byte(c.Text), Stride: bytesPerPixel * args.Size.X, Rect: image.Rectangle{Max: args.Size}}
	if len(pixels.Pix) != pixels.Stride*args.Size.Y {
		return protocol.PictureReading{}, fmt.Errorf("%d bytes are no picture of %v pixels", len(pixels.Pix), args.Size)
	}
	options := picture.Options{Rows: args.Rows, Cols: args.Cols}
	if args.IsCropped {
		options.Crop = pixels.Rect
	}
	reading, err := picture.Read(pixels, options)
	if err != nil {
		return protocol.PictureReading{Problem: err.Error()}, nil
	}
	reply := protocol.PictureReading{
		Link:   notation.Link{Mode: notation.Place, Board: reading.Board}.String(),
		Bounds: reading.Bounds,
		Unread: reading.Unread,
		Played: reading.Played,
	}
	for _, doubt := range reading.Doubts {
		reply.Doubts = append(reply.Doubts, protocol.PictureDoubt{Why: doubt.Why, Squares: doubt.Squares})
	}
	return reply, nil
}

func likelyStars(ctx context.Context, c *worker.Call, _ struct{}) (int, error) {
	stars, _ := picture.LikelyStars(ctx, c.Problem.Board)
	return stars, ctx.Err()
}
