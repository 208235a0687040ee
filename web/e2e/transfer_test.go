//go:build !js

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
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

// setClipboard also lets the page use the clipboard. The whole browser has only
// one, so tests that use it must not run in parallel.
func (p *page) setClipboard(text string) {
	p.t.Helper()
	check(p.t, proto.BrowserGrantPermissions{
		BrowserContextID: p.context.BrowserContextID,
		Permissions: []proto.BrowserPermissionType{
			proto.BrowserPermissionTypeClipboardReadWrite, proto.BrowserPermissionTypeClipboardSanitizedWrite,
		},
	}.Call(p.context))
	p.eval(`navigator.clipboard.writeText($0)`, text)
}

// copied runs an action that copies text, and returns the text.
func (p *page) copied(action func()) string {
	p.t.Helper()
	const untouched = "nothing was copied"
	p.setClipboard(untouched)
	action()
	return p.waitValue("new text on the clipboard", func(got gson.JSON) bool { return got.Str() != untouched },
		`navigator.clipboard.readText()`).Str()
}

// paste pastes text wherever the focus is, as Ctrl+V does.
func (p *page) paste(text string) {
	p.t.Helper()
	p.setClipboard(text)
	p.call(proto.InputDispatchKeyEvent{Type: proto.InputDispatchKeyEventTypeRawKeyDown, Commands: []string{"paste"}})
}
