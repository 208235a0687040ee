package main

import (
	"errors"
	"math/big"
	"strconv"
	"strings"
	"time"

	"rookery/solver/board"
	"rookery/solver/notation"
)

func parseWhole(text string) (*big.Int, error) {
	n, valid := new(big.Int).SetString(text, 10)
	if !valid || n.Sign() < 0 {
		return nil, errors.New("give a whole number, 0 or more")
	}
	return n, nil
}

func parseSeed(text string) (uint64, error) {
	if negative, err := strconv.ParseInt(text, 10, 64); err == nil {
		return uint64(negative), nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, errors.New("give a whole number below 2^64")
	}
	return seed, nil
}

func parseWorkers(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return 0, errors.New("give a whole number, 1 or more")
	}
	return n, nil
}

func parseTime(text string) (time.Duration, error) {
	d, err := time.ParseDuration(text)
	if err != nil || d <= 0 {
		return 0, errors.New("give a time with its unit, such as 30s, 10m or 2h")
	}
	return d, nil
}

func parseMemory(text string) (int64, error) {
	digits := strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(text), "B"), "I")
	for i, unit := range []string{"K", "M", "G", "T"} {
		if number, found := strings.CutSuffix(digits, unit); found {
			n, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
			if bytes := n * float64(int64(1)<<(10*(i+1))); err == nil && bytes >= 1 && bytes < 1<<62 {
				return int64(bytes), nil
			}
		}
	}
	return 0, errors.New("give a size with its unit, such as 256MB or 2GB")
}

func parseFormat(text string) (notation.PlacementFormat, error) {
	formats := map[string]notation.PlacementFormat{"json": notation.JSON, "jsonl": notation.JSONLines, "csv": notation.CSV}
	format, known := formats[strings.ToLower(text)]
	if !known {
		return 0, errors.New("choose json, jsonl or csv")
	}
	return format, nil
}

func parseSquare(text string) (board.Square, error) {
	rowText, colText, _ := strings.Cut(strings.Trim(text, "[]"), ",")
	row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	col, colErr := strconv.Atoi(strings.TrimSpace(colText))
	if rowErr != nil || colErr != nil {
		return board.Square{}, errors.New("give a row and a column counted from 0, such as 2,3")
	}
	return board.Square{Row: row, Col: col}, nil
}

// parseSize reads "8" or "6x9" as an open board.
func parseSize(text string) (board.Board, error) {
	rowText, colText, found := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	if !found {
		colText = rowText
	}
	rows, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	cols, colErr := strconv.Atoi(strings.TrimSpace(colText))
	if rowErr != nil || colErr != nil {
		return board.Board{}, errors.New("give a side, such as 8, or rows and columns, such as 6x9")
	}
	return board.New(rows, cols)
}
