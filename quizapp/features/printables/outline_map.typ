// A large map, blank or labelled, or a blank map's key. `map` comes from map_layout.py.

#import "/core/pdf/theme.typ": *
#import "drawing.typ": *

#let (title, labelled, key, map) = data
#let wide = map.width > map.height * 1.5
#let size = map.type_size * 1pt

#let name-and-capital(state) = {
  set text(stretch: 75%)
  // The white ground keeps a border from running through the letters.
  let row(body) = shrink(width: state.label.width * 1pt, box(fill: white, outset: 0.7pt, body))
  stack(
    spacing: size * 0.32,
    row(text(size: size, weight: "bold", fill: accent, state.name)),
    row(text(size: size * 0.88, state.capital)),
  )
}

#let ringed(number) = box(
  width: 100%, height: 100%, radius: 50%, fill: white, stroke: 0.5pt,
  text(size: size * 1.05, weight: "bold", str(number)),
)

#let drawing = box(width: map.width * 1pt, height: map.height * 1pt, pdf.artifact({
  for state in map.states { outline-of(state.rings) }
  for state in map.states {
    if state.leader != none {
      let (start, end) = state.leader.map(at)
      place(top + left, line(start: start, end: end, stroke: 0.5pt))
      place(top + left, dx: start.first() - 1pt, dy: start.last() - 1pt, circle(radius: 1pt, fill: black))
    }
  }
  if labelled {
    for state in map.states { capital-star(state, map.star_radius * 1pt) }
  }
  for (number, state) in map.states.enumerate(start: 1) {
    let (x, y, width, height) = state.label
    place(top + left, dx: x * 1pt, dy: y * 1pt, box(
      width: width * 1pt, height: height * 1pt,
      align(center + horizon, if labelled { name-and-capital(state) } else { ringed(number) }),
    ))
  }
}))

#let description = if labelled {
  "Map of states and their capitals: " + map.states.map(s => s.name + ", " + s.capital).join("; ")
} else {
  "Blank map of " + str(map.states.len()) + " states, numbered from west to east"
}

#let top-line = block(below: 8pt, height: 40pt, grid(
  columns: (auto, 1fr),
  column-gutter: 24pt,
  row-gutter: 12pt,
  align: bottom,
  heading(level: 1, title),
  if key { strong[Answer key] } else if not labelled { grid(columns: (2fr, 1fr), column-gutter: 12pt, to-fill[Name], to-fill[Date]) },
  grid.cell(colspan: 2, if labelled [
    #box(pdf.artifact(star(4.5pt))) A star marks each capital. Its name is under the state's name.
  ] else if key [
    The numbers are those of the blank map.
  ] else [
    Write each state's name on the line with its number#if wide [, on the next page].
  ]),
))

#let answer-line(number) = {
  let numeral = box(width: 18pt, text(size: 11pt, weight: "bold")[#number.])
  if key [#numeral #map.states.at(number - 1).name] else { to-fill(numeral) }
}

#let lines(across, height) = {
  let down = calc.ceil(map.states.len() / across)
  grid(
    columns: (1fr,) * across,
    column-gutter: 18pt,
    ..range(1, map.states.len() + 1).chunks(down).map(numbers => grid(
      rows: height,
      align: bottom,
      ..numbers.map(answer-line),
    )),
  )
}

#show: printable.with(
  title: dotted(title, if labelled { "States and capitals" } else if key { "Answer key" } else { "Blank map" }),
  footer: if map.insets [Alaska and Hawaii are not shown at their true size or in their true place.],
  numbered: false,
)
#set page(flipped: wide)

#top-line
#figure(alt: description, drawing)

#if not labelled and wide {
  pagebreak()
  grid(columns: (1fr, 1fr), align: bottom, heading(level: 2, title), if not key { to-fill[Name] })
  lines(4, 35pt)
} else if not labelled {
  lines(2, 31pt)
}
