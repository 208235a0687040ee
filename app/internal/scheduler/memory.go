package scheduler

import (
	"container/list"

	"rookery/app/internal/protocol"
)

// The memory holds two answers for each step of undo, or a few heat maps of the largest boards.
const (
	resultLimit = 2000
	memoryLimit = 8 << 20
)

// memory keeps the results that were used last.
type memory struct {
	results map[protocol.Question]*list.Element
	byUse   list.List // of Result, newest first
	bytes   int
}

func (m *memory) find(q protocol.Question) (Result, bool) {
	element, known := m.results[q]
	if !known {
		return Result{}, false
	}
	m.byUse.MoveToFront(element)
	return element.Value.(Result), true
}

func (m *memory) add(result Result) {
	if m.results == nil {
		m.results = map[protocol.Question]*list.Element{}
	}
	m.results[result.Question] = m.byUse.PushFront(result)
	m.bytes += sizeOf(result)
	// What one screen shows is always kept, or it would be asked again for ever.
	const oneScreen = 8
	for m.byUse.Len() > resultLimit || m.bytes > memoryLimit && m.byUse.Len() > oneScreen {
		m.forget(m.byUse.Back().Value.(Result).Question)
	}
}

func (m *memory) forget(q protocol.Question) {
	if element, known := m.results[q]; known {
		m.bytes -= sizeOf(m.byUse.Remove(element).(Result))
		delete(m.results, q)
	}
}

func sizeOf(result Result) int {
	const overhead, header, square = 512, 24, 16
	q := result.Question
	size := overhead + len(q.Link) + len(q.Args) + len(q.Text)
	if result.Value != nil {
		size += 2 * result.bytes
	}
	for _, number := range result.Numbers {
		size += header + len(number)
	}
	for _, placement := range result.Placements {
		size += header + square*cap(placement)
	}
	return size
}
