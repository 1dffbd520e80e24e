// A US map with some states marked "right" or "wrong", or with a route. `map` comes from us_map.py.

#import "theme.typ": *

#let hatching = tiling(size: (4pt, 4pt), {
  place(rect(width: 4pt, height: 4pt, fill: rgb("#fff6e0")))
  for shift in (-4pt, 0pt, 4pt) {
    place(line(start: (shift - 1pt, 5pt), end: (shift + 5pt, -1pt), stroke: 0.55pt + rgb("#7a4a00")))
  }
})
#let fills = (right: rgb("#8fcbae"), wrong: hatching)
#let marked-border = (paint: black, thickness: 0.8pt, join: "round")
#let plain-border = (paint: luma(110), thickness: 0.4pt, join: "round")

#let shape(rings, unit, verdict) = place(top + left, curve(
  fill: if verdict != none { fills.at(verdict) },
  stroke: if verdict == none { plain-border } else { marked-border },
  ..rings
    .map(ring => {
      let points = ring.map(((x, y)) => (x * unit, y * unit))
      (curve.move(points.first()), ..points.slice(1).map(curve.line), curve.close(mode: "straight"))
    })
    .flatten(),
))

// A mark, with the state's postal code where there is room for it.
#let tag(verdict, postal, size) = box(
  fill: white, stroke: 0.5pt, radius: size, inset: size * 0.1,
  stack(
    dir: ltr,
    mark(verdict, size: size),
    if postal != none {
      box(height: size, inset: (left: size * 0.1, right: size * 0.2), align(horizon, text(
        size: size * 0.9, weight: "bold", stretch: 75%, postal,
      )))
    },
  ),
)

#let centred((x, y), body) = place(
  top + left, dx: x - 20pt, dy: y - 20pt, box(width: 40pt, height: 40pt, align(center + horizon, body)),
)

#let label-state(postal, inside, callout, unit, verdict) = {
  let at((x, y)) = (x * unit, y * unit)
  let size = calc.max(6.5pt, 16 * unit)
  if callout == none {
    centred(at(inside), tag(verdict, if unit >= 0.38pt { postal }, size))
  } else {
    place(top + left, line(start: at(inside), end: at(callout), stroke: 0.5pt))
    centred(at(inside), circle(radius: 0.9pt, fill: black))
    centred(at(callout), tag(verdict, postal, size))
  }
}

#let us-map(map, marks, height, alt: "Map of the United States") = {
  let unit = height / map.height
  figure(alt: alt, box(width: map.width * unit, height: height, pdf.artifact({
    // Marked states come last, so that no neighbour's thin border covers theirs.
    for (postal, state) in map.states {
      if postal not in marks { shape(state.rings, unit, none) }
    }
    for (postal, verdict) in marks { shape(map.states.at(postal).rings, unit, verdict) }
    for (postal, verdict) in marks {
      let state = map.states.at(postal)
      label-state(postal, state.inside, state.callout, unit, verdict)
    }
  })))
}

#let swatch(verdict) = pdf.artifact(box(
  width: 28pt,
  height: 13pt,
  fill: if verdict != none { fills.at(verdict) },
  stroke: if verdict == none { plain-border } else { marked-border },
  if verdict != none { align(center + horizon, tag(verdict, none, 7.5pt)) },
))

// A ring where a trip began, and a filled square where it ended.
#let trip-mark(words, ended: false) = box(
  width: 11pt, height: 11pt, fill: if ended { black } else { white }, stroke: 0.8pt,
  radius: if ended { 1pt } else { 6pt },
  align(center + horizon, text(size: 7pt, weight: "bold", fill: if ended { white } else { black }, words)),
)

#let route-map(map, route, trips, height) = {
  let unit = height / map.height
  let at(postal) = map.states.at(postal).inside.map(length => length * unit)
  let stops = (route.first(): (trip-mark[S],))
  for (index, (from, to)) in trips.enumerate(start: 1) {
    stops.insert(from, (..stops.at(from, default: ()), trip-mark[#index]))
    stops.insert(to, (..stops.at(to, default: ()), trip-mark(ended: true)[#index]))
  }
  figure(alt: "Route: " + route.join(", "), box(width: map.width * unit, height: height, pdf.artifact({
    for (postal, state) in map.states { shape(state.rings, unit, none) }
    place(top + left, curve(
      stroke: (paint: accent, thickness: 1.6pt, join: "round", cap: "round"),
      curve.move(at(route.first())),
      ..route.map(postal => curve.line(at(postal))),
    ))
    for postal in route.dedup() { centred(at(postal), circle(radius: 2pt, fill: accent)) }
    for (postal, marks) in stops { centred(at(postal), stack(dir: ltr, ..marks)) }
  })))
}
