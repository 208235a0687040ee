package main

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
)

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %s in\n%.600s", part, text)
		}
	}
}

// objects checks that each line is an object with notices, and returns them.
func objects(t *testing.T, output string) []map[string]json.RawMessage {
	t.Helper()
	var all []map[string]json.RawMessage
	for line := range strings.Lines(output) {
		var keys map[string]json.RawMessage
		if err := json.Unmarshal([]byte(line), &keys); err != nil || keys["notices"] == nil {
			t.Fatalf("%v in %.300s", err, line)
		}
		all = append(all, keys)
	}
	return all
}

func TestEveryVerbAnswersInJSON(t *testing.T) {
	cases := map[string]struct{ args, input, answer, also string }{
		"list":     {"-size 2 -k 2 -offset 1", "", `[[[0,1],[1,0]]]`, `"offset":"1"`},
		"count":    {"-k 2", twoWalls, `"12"`, `"question":{"board":[".#.","...","#.."],"goal":"safe","k":2,"link":"#v=1&mode=place&`},
		"estimate": {"-size 2 -k 3 -seed 5", "", `["0","0","0"]`, `"seed":"5"`},
		"poly":     {"-size 3", "", `["1","9","18","6"]`, `"piece":"rook"`},
		"max":      {"", "@#.", `"2"`, `"placement":[[0,0],[0,2]]`},
		"min":      {"-size 3 -piece king", "", `"1"`, `"goal":"guard"`},
		"heat":     {"-k 2", "@..\n...", `["2","0","0"]`, `"rows":[["2","0","0"],["0","1","1"]]`},
		"random":   {"-size 2 -k 3", "", `null`, `"notices":["there is no placement"]`},
		"unique":   {"-size 1x2 -k 1", "", `"many"`, `"differ":[[0,0],[0,1]]`},
		"hits":     {"", "~.\n.~", `["1","0","1"]`, `"assignments":"2"`},
		"table":    {"-n 3 -k n", "", `"6"`, `"n":3`},
		"captures": {"", "p.R", `"1"`, `"from":[0,2]`},
		"board":    {"", "[[0,1],[1,0]]", `".#"`, `"rows":[".#","#."]`},
		"check":    {"-size 2 -k 2 -answer -", "2", `"right"`, `"reasons":"`},
		"tests":    {"captures -language python", "", "", `"source":"`},
		"judge":    {"captures -- echo 0", "", `"wrong"`, `"link":"#v=1&mode=captures`},
		"puzzle":   {"rooks -size 5 -seed 3", "", "", `"seed":"3"`},
		"rate":     {"-size 4 -piece queen -k 4", "", `["2","unrated"]`, `"k":4`},
	}
	for _, v := range verbs {
		c, known := cases[v.name]
		if !known {
			t.Errorf("%s has no case", v.name)
			continue
		}
		_, out, errs := solve(t.Context(), v.name+" -json "+c.args, c.input)
		all := objects(t, out)
		if len(all) != 1 || all[0]["answer"] == nil || c.answer != "" && string(all[0]["answer"]) != c.answer {
			t.Errorf("%s gives %.300s%s, want the answer %s", v.name, out, errs, c.answer)
		}
		wantAll(t, out, c.also)
	}
}

func TestRefusalsAreObjectsAndKeepTheirStatus(t *testing.T) {
	for _, c := range []struct {
		args, input string
		status      int
		says        string
	}{
		{"count -nonsense -json", "", exitBadInput, "-nonsense"},
		{"-json tally", "", exitBadInput, "no verb"},
		{"count -k x -json", "", exitBadInput, "flag -k"},
		{"count -json -k 1", "..\n.", exitBadInput, "row"},
		{"count -json", twoWalls, exitBadInput, `"question":`},
		{"list -json -k 1 -format csv", twoWalls, exitBadInput, "-format"},
		{"count -json -size 13 -k 13 -piece queen -time 1ms", "", exitRefused, `"advice":"The flags -time`},
	} {
		status, out, _ := solve(t.Context(), c.args, c.input)
		all := objects(t, out)
		if status != c.status || len(all) != 1 || all[0]["error"] == nil || all[0]["answer"] != nil {
			t.Errorf("solve %s: status %d, %s", c.args, status, out)
		}
		wantAll(t, out, c.says)
	}
}

func TestEachBoardHasItsObjectAndItsOwnNotices(t *testing.T) {
	const links = "#v=1&mode=place&k=2&board=1\n#v=1&mode=place&board=2\n#v=1&mode=place&k=1&board=1\n"
	status, out, _ := solve(t.Context(), "random -json", links)
	all := objects(t, out)
	if status != exitBadInput || len(all) != 3 {
		t.Fatalf("status %d, %s", status, out)
	}
	wantAll(t, string(all[0]["notices"]), "no placement")
	wantAll(t, string(all[1]["error"]), "board 2", "add -k")
	if string(all[2]["answer"]) != "[[0,0]]" || string(all[2]["notices"]) != "[]" {
		t.Errorf("the last object is wrong in %s", out)
	}
}

func TestAnInterruptedListIsAnObjectWithAnError(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var out strings.Builder
	interrupting := writerFunc(func(data []byte) (int, error) {
		interrupt()
		return out.Write(data)
	})
	status := run(ctx, strings.Fields("list -json -size 30 -k 30"), nil, interrupting, &strings.Builder{})
	if all := objects(t, out.String()); status != exitInterrupted || string(all[0]["error"]) != `"interrupted"` {
		t.Errorf("status %d, %.300s", status, out.String())
	}
}
