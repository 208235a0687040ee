//go:build !js

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/ysmood/gson"
)

// download runs an action that saves a file, and returns the file's name and contents.
func (p *page) download(action func()) (name string, data []byte) {
	p.t.Helper()
	dir := p.t.TempDir()
	check(p.t, proto.BrowserSetDownloadBehavior{
		Behavior:         proto.BrowserSetDownloadBehaviorBehaviorAllow,
		BrowserContextID: p.context.BrowserContextID,
		DownloadPath:     dir,
	}.Call(p.context))
	action()
	return waitDownload(p.t, dir)
}

// waitDownload waits until dir holds one file, under its final name.
func waitDownload(t testing.TB, dir string) (name string, data []byte) {
	t.Helper()
	eventually(t, func() error {
		files, err := os.ReadDir(dir)
		if err != nil || len(files) != 1 {
			return fmt.Errorf("want one downloaded file, got %v (%v)", files, err)
		}
		name = files[0].Name()
		if strings.HasPrefix(name, ".") || strings.HasSuffix(name, ".crdownload") || strings.HasSuffix(name, ".part") {
			return fmt.Errorf("the download %s is not finished", name)
		}
		if data, err = os.ReadFile(filepath.Join(dir, name)); err == nil && len(data) == 0 {
			return fmt.Errorf("the download %s is empty", name)
		}
		return err
	})
	return name, data
}

// upload gives a file to an <input type="file">.
func (p *page) upload(selector, name string, data []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), name)
	check(p.t, os.WriteFile(path, data, 0o644))
	field, err := p.tab.Timeout(patience).Element(selector)
	check(p.t, err)
	check(p.t, field.SetFiles([]string{path}))
}

// The whole browser has one clipboard, so tests take turns at it.
var clipboard sync.Mutex

// withClipboard runs an action with a text on the clipboard, which the page may use meanwhile.
func (p *page) withClipboard(text string, action func()) {
	p.t.Helper()
	clipboard.Lock()
	defer clipboard.Unlock()
	check(p.t, proto.BrowserGrantPermissions{
		BrowserContextID: p.context.BrowserContextID,
		Permissions: []proto.BrowserPermissionType{
			proto.BrowserPermissionTypeClipboardReadWrite, proto.BrowserPermissionTypeClipboardSanitizedWrite,
		},
	}.Call(p.context))
	p.eval(`navigator.clipboard.writeText($0)`, text)
	action()
}

// copied runs an action that copies text, and returns the text.
func (p *page) copied(action func()) (text string) {
	p.t.Helper()
	const untouched = "nothing was copied"
	isNew := func(got gson.JSON) bool { return got.Str() != untouched }
	p.withClipboard(untouched, func() {
		action()
		text = p.waitValue("new text on the clipboard", isNew, `navigator.clipboard.readText()`).Str()
	})
	return text
}

// paste pastes text wherever the focus is, as Ctrl+V does.
func (p *page) paste(text string) {
	p.t.Helper()
	p.withClipboard(text, p.pressPaste)
}

func (p *page) pressPaste() {
	p.t.Helper()
	p.call(proto.InputDispatchKeyEvent{Type: proto.InputDispatchKeyEventTypeRawKeyDown, Commands: []string{"paste"}})
}
