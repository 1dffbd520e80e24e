// One version of a quiz, for a child to fill in.

#import "/core/pdf/theme.typ": *
#import "worksheet_parts.typ": numbered-map, version-title

#let (heading: about, map, sheet, drawings) = data
#let ways = sheet.tasks.map(task => task.way)
#let marked = sheet.tasks.filter(task => task.marked != none)

#let rule(height) = box(width: 1fr, height: height, stroke: (bottom: 0.7pt))

// Fitted to a square, so that neither its size nor its place on the map shows.
#let silhouette(rings, side: 78pt) = {
  let (xs, ys) = (0, 1).map(axis => rings.join().map(point => point.at(axis)))
  let (west, north) = (calc.min(..xs), calc.min(..ys))
  let (width, height) = (calc.max(..xs) - west, calc.max(..ys) - north)
  let unit = side / calc.max(width, height)
  let drawn(ring) = {
    let points = ring.map(((x, y)) => ((x - west) * unit, (y - north) * unit))
    (curve.move(points.first()), ..points.slice(1).map(curve.line), curve.close(mode: "straight"))
  }
  figure(alt: "The outline of a state", box(
    width: width * unit,
    height: height * unit,
    pdf.artifact(place(top + left, curve(
      fill: tint, stroke: (thickness: 1pt, join: "round"), ..rings.map(drawn).flatten(),
    ))),
  ))
}

#let products(pairs) = grid(
  columns: (1fr,) * pairs.len(),
  column-gutter: 3pt,
  row-gutter: 4pt,
  align: center,
  ..pairs.map(((stem, word)) => if stem != "" {
    image(bytes(drawings.at(stem)), format: "svg", height: 30pt, alt: word)
  }),
  ..pairs.map(((_, word)) => text(size: 9pt, stretch: 87.5%, word)),
)

#let choices(names, columns) = grid(
  columns: (auto, 1fr) * columns,
  column-gutter: 4pt,
  row-gutter: 10pt,
  ..names.enumerate(start: 1).map(((n, name)) => (strong(numbering("a)", n)), name)).flatten(),
)

#let answer-space(task, columns) = {
  if task.way == "choice" { choices(task.choices, columns) }
  if task.way == "typed" { rule(20pt) }
}

#let question(task) = grid(
  columns: (22pt, 1fr),
  text(weight: "bold", fill: accent)[#task.number.],
  {
    set block(spacing: 10pt)
    block({
      typed(task.text)
      if task.marked != none {
        context if here().page() > 1 { emph[ The map is on page 1.] }
      }
    })
    if task.products != () { products(task.products) }
    if task.outline == none { answer-space(task, 2) } else {
      grid(
        columns: (84pt, 1fr),
        column-gutter: 10pt,
        align: horizon,
        silhouette(map.states.at(task.outline).rings), answer-space(task, 1),
      )
    }
  },
)

#show: printable.with(
  title: dotted(about.title, about.details, "Version " + sheet.version),
  footer: dotted(about.title, about.details, "Version " + sheet.version),
)
#set text(size: 11pt)
// Pages get parted, so each has room for a name.
#set page(header: context if here().page() > 1 {
  pad(right: 50%, text(size: 9pt)[Name #rule(9pt)])
})

#version-title(about, about.title, sheet.version)

#grid(columns: (2fr, 1fr), column-gutter: 16pt, [Name #rule(18pt)], [Date #rule(18pt)])

#block(above: 14pt, below: 12pt, emph[
  #if "map" in ways [Write each question's number in the right state. Small states have a box.]
  #if "typed" in ways [
    Write each answer on its line.
    #if sheet.spelling_counts [Spelling counts.]
  ]
  #if ways.all(way => way == "choice") [Circle the letter of each right answer.] else if (
    "choice" in ways
  ) [Where there are choices, circle one letter.]
])

#if "map" in ways or marked != () {
  numbered-map(
    map,
    marked.map(task => (task.marked, task.number)).to-dict(),
    if marked == () { "A US map to write on" } else { "A US map with question numbers on it" },
    boxes: "map" in ways,
    labels: sheet.labelled_map,
  )
}

#grid(
  columns: (1fr, 1fr),
  inset: (x, _) => (top: 10pt, bottom: 12pt, right: if x == 0 { 14pt } else { 0pt }),
  stroke: (top: hairline),
  ..sheet.tasks.map(task => grid.cell(breakable: false, question(task))),
)
