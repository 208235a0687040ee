//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"sort"
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"rookery/solver/board"
)

func TestZZ(t *testing.T) {
	for _, c := range [][2]int{{8, 8}, {32, 100}} {
		side, k := c[0], c[1]
		p := open(t, walledBoard(board.Rook, side, k))
		p.waitCount("#board .figure", k)
		sum := map[string]float64{}
 type ev struct{ts,d float64; n string}
 var evs []ev
		wait := p.tab.EachEvent(func(e *proto.TracingDataCollected) {
			for _, v := range e.Value {
				if d, ok := v["dur"]; ok { n:=v["name"].Str(); ty:=v["args"].Get("data.type").Str(); if (d.Num()>700||ty=="pointerdown") && n!="RunTask" && n!="RasterTask" && n!="FunctionCall" { if n=="EventDispatch" {n=ty}; evs=append(evs,ev{v["ts"].Num()/1000,d.Num()/1000,fmt.Sprint(v["tid"].Int()%100,":",n)}) }
 sum[fmt.Sprint(v["tid"].Int(), " ", v["name"].Str())] += d.Num() / 1000 / 20 }
			}
		}, func(*proto.TracingTracingComplete) bool { return true })
		p.call(proto.TracingStart{Categories: "devtools.timeline,disabled-by-default-devtools.timeline"})
		var times []float64
		for i := range 20 {
			target := square(i*5%side, (i*3+i/side)%side)
			p.eval(timeNextClick, target, side == 8)
			p.click(target)
			times = append(times, p.eval(`painted`).Num())
			p.waitCount("#board .figure", k)
		}
		p.call(proto.TracingEnd{})
		wait()
		slices.Sort(times)
		fmt.Println("side", side, "median", times[10])
		sort.Slice(evs,func(i,j int)bool{return evs[i].ts<evs[j].ts})
 k2:=0
 for i,e:=range evs { if len(e.n)>11 && e.n[len(e.n)-11:]=="pointerdown" { k2++; if k2==15||k2==16 { for _,f:=range evs[i-5:min(i+26,len(evs))] { fmt.Printf("%.0f+%.0f %s | ",f.ts-e.ts,f.d,f.n) }; fmt.Print("\n\n") } } }
 var names []string
		for n := range sum { names = append(names, n) }
		sort.Slice(names, func(i, j int) bool { return sum[names[i]] > sum[names[j]] })
		for _, n := range names[:1] { fmt.Printf("  %s=%.1f;", n, sum[n]) }
		fmt.Println()
	}
}
