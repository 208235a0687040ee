package main

import (
	"errors"
	"math/big"
	"strconv"
	"strings"
	"time"

	"rookery/solver/board"
)

func asGiven(text string) (string, error) { return text, nil }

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

// parseMemory reads "256MB", "1.5g" or "2GiB". The units are powers of 1024.
func parseMemory(text string) (int64, error) {
	amount := strings.ToUpper(text)
	amount = strings.TrimSuffix(amount, "B")
	amount = strings.TrimSuffix(amount, "I")
	for unit, size := range map[string]float64{"K": 1 << 10, "M": 1 << 20, "G": 1 << 30, "T": 1 << 40} {
		digits, hasUnit := strings.CutSuffix(amount, unit)
		number, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
		bytes := number * size
		if hasUnit && err == nil && 1 <= bytes && bytes < 1<<62 {
			return int64(bytes), nil
		}
	}
	return 0, errors.New("give a size with its unit, such as 256MB or 2GB")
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
	text = strings.NewReplacer("X", "x", "×", "x").Replace(text)
	rowText, colText, found := strings.Cut(text, "x")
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
