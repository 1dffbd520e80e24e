// A large map, blank or labeled, or a blank map's key. `map` comes from outline_maps.py.

#import "/core/pdf/theme.typ": *
#import "/core/pdf/maps/map.typ": base-map, ringed-star, star
#import "fill_in.typ": to-fill
#import "state_labels.typ": name-and-capital, ringed

#let (title, kind, map, type_size) = data
#let states = data.states.map(((postal, name, capital)) => (postal: postal, name: name, capital: capital))
#let (labeled, key) = (kind == "labeled", kind == "key")
#let wide = map.width > 600
#let size = type_size * 1pt

#let labels = states.enumerate(start: 1).map(((number, state)) => (
  state.postal, if labeled { name-and-capital(map, state) } else { ringed(number, size) },
)).to-dict()

#let description = if labeled {
  "Map of states and their capitals: " + states.map(s => s.name + ", " + s.capital).join("; ")
} else {
  "Blank map of " + str(states.len()) + " states, numbered from west to east"
}

#let symbol(body) = box(baseline: 1pt, pdf.artifact(body))

#let top-line = block(below: 6pt, height: 40pt, grid(
  columns: if labeled { (1fr, 0pt) } else if key { (1fr, auto) } else { (1fr, 250pt) },
  column-gutter: 24pt,
  row-gutter: 12pt,
  align: bottom,
  {
    show heading: it => fit-text(size: 22pt, height: 20pt, it.body)
    heading(level: 1, typed(title))
  },
  if key { strong[Answer key] } else if not labeled { grid(columns: (2fr, 1fr), column-gutter: 12pt, to-fill[Name], to-fill[Date]) } else [],
  grid.cell(colspan: 2, if labeled [
    #symbol(star(4.5pt)) A star marks each capital. Its name is under the state's name.
    #if map.district != none [#h(1em) #symbol(ringed-star(9pt)) The nation's capital]
  ] else if key [
    The numbers are those of the blank map.
  ] else [
    Write each state's name on the line with its number#if wide [, on the next page].
  ]),
))

#let answer-line(number) = {
  let numeral = box(width: 18pt, text(size: 11pt, weight: "bold")[#number.])
  if key [#numeral #states.at(number - 1).name] else { to-fill(numeral) }
}

#let lines(across, height) = {
  let down = calc.ceil(states.len() / across)
  grid(
    columns: (1fr,) * across,
    column-gutter: 18pt,
    ..range(1, states.len() + 1).chunks(down).map(numbers => grid(
      rows: height,
      align: bottom,
      ..numbers.map(answer-line),
    )),
  )
}

#show: printable.with(
  title: dotted(title, if labeled { "States and capitals" } else if key { "Answer key" } else { "Blank map" }),
  footer: if map.globe != none [
    The states in boxes lie far away. The globe shows where they really are.
  ],
  numbered: false,
)
#set page(flipped: true, margin: (x: 32pt, top: 30pt, bottom: 38pt), footer-descent: 8pt) if wide

#top-line
#base-map(map, description, labels: labels)

#if not labeled and wide {
  pagebreak()
  grid(columns: (1fr, 1fr), align: bottom, heading(level: 2, typed(title)), if not key { to-fill[Name] })
  lines(4, 35pt)
} else if not labeled {
  lines(if states.len() > 12 { 3 } else { 2 }, 31pt)
}
