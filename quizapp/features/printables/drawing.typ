// Outlines and capitals' stars, from points that are measured in pt from the top left.

#import "/core/pdf/theme.typ": *
#import "/core/pdf/us_map.typ": marked-border

#let at(point) = point.map(length => length * 1pt)

#let outline-of(rings, fill: none) = for ring in rings {
  place(top + left, curve(
    fill: fill,
    stroke: marked-border,
    curve.move(at(ring.first())),
    ..ring.slice(1).map(point => curve.line(at(point))),
    curve.close(mode: "straight"),
  ))
}

#let star(radius, fill: black) = polygon(fill: fill, ..range(10).map(corner => {
  let reach = if calc.even(corner) { radius } else { radius * 0.42 }
  (radius + reach * calc.sin(corner * 36deg), radius - reach * calc.cos(corner * 36deg))
}))

// A white rim keeps the star clear of a ragged coast. Among Alaska's islands, that takes a disc.
#let capital-star(state, radius) = {
  let (x, y) = at(state.star)
  let centred(reach, body) = place(top + left, dx: x - reach, dy: y - reach, body)
  if state.rings.len() > 20 { centred(radius + 1pt, circle(radius: radius + 1pt, fill: white)) }
  centred(radius + 2pt, star(radius + 2pt, fill: white))
  centred(radius, star(radius))
}

// A word, and a line to write on after it.
#let to-fill(words) = grid(
  columns: (auto, 1fr), column-gutter: 4pt, align: bottom, words, line(length: 100%, stroke: 0.6pt),
)
