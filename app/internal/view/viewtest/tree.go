package viewtest

import (
	"reflect"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"
)

// go-app can mount a tree outside a browser, but has no way to search it or to
// send it an event. This file alone reads its private fields.

// A node is the struct of an element, a component, a text or raw markup.
type node struct{ reflect.Value }

func nodeOf(ui goapp.UI) node { return node{reflect.ValueOf(ui).Elem()} }

// field returns a private field, as a value that may be used.
func (n node) field(name string) reflect.Value {
	f := n.FieldByName(name)
	if !f.IsValid() {
		return f
	}
	return reflect.NewAt(f.Type(), f.Addr().UnsafePointer()).Elem()
}

func (n node) children() (nodes []node) {
	if root := n.field("rootElement"); root.IsValid() {
		return []node{nodeOf(root.Interface().(goapp.UI))}
	}
	if children := n.field("children"); children.IsValid() {
		for _, child := range children.Interface().([]goapp.UI) {
			nodes = append(nodes, nodeOf(child))
		}
	}
	return nodes
}

func (n node) entry(field, key string) reflect.Value {
	if _, isElement := n.Addr().Interface().(goapp.HTML); !isElement {
		return reflect.Value{}
	}
	return n.field(field).MapIndex(reflect.ValueOf(key))
}

func (n node) attr(name string) string {
	if value := n.entry("attributes", name); value.IsValid() {
		return value.String()
	}
	return ""
}

func (n node) handler(event string) goapp.EventHandler {
	entry := n.entry("eventHandlers", event)
	if !entry.IsValid() {
		return nil
	}
	addressable := reflect.New(entry.Type()).Elem()
	addressable.Set(entry)
	return node{addressable}.field("goHandler").Interface().(goapp.EventHandler)
}

func (n node) text() (text string) {
	if name := n.Type().Name(); name == "text" || name == "raw" {
		return n.field("value").String()
	}
	for _, child := range n.children() {
		text += child.text()
	}
	return text
}

func find(n node, id string) node {
	if n.attr("id") == id {
		return n
	}
	for _, child := range n.children() {
		if found := find(child, id); found.IsValid() {
			return found
		}
	}
	return node{}
}

// A value is a JavaScript value made of Go's. Whatever else is asked of it does nothing.
type value struct {
	goapp.Value
	held any
}

func valueOf(held any) goapp.Value { return value{goapp.Undefined(), held} }

func (v value) Get(name string) goapp.Value {
	object, _ := v.held.(map[string]any)
	return valueOf(object[name])
}

func (v value) Truthy() bool   { return v.held != nil && !reflect.ValueOf(v.held).IsZero() }
func (v value) Bool() bool     { return v.held == true }
func (v value) String() string { s, _ := v.held.(string); return s }
func (v value) Int() int       { n, _ := v.held.(int); return n }
func (v value) Float() float64 { return float64(v.Int()) }
