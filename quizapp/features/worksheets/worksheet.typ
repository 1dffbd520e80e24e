// Copies of a quiz, for children to fill in. A copy is a name, and the place of its sheet in `sheets`.

#import "/core/pdf/theme.typ": *
#import "/core/pdf/maps/map.typ": at, base-map, centered, state-shape
#import "worksheet_parts.typ": map-tag, version-title

#let (heading: about, sheets, copies, drawings, two_sided) = data

// Each copy counts its own pages, between a <start> and an <end>.
#let first-page() = query(<start>).map(start => start.location().page()).filter(n => n <= here().page()).last()
#let last-page() = query(<end>).map(end => end.location().page()).find(n => n >= here().page())
#let is-first-page() = here().page() == first-page()

#let rule(height) = box(width: 1fr, height: height, stroke: (bottom: 0.7pt))

// A state that is too small to write in has a box, at the end of a line.
#let writing-room(postal, spot, is_labeled) = {
  let code = if is_labeled { text(size: 7pt, postal) }
  if spot.leader == none { code } else {
    box(width: 100%, height: 100%, fill: white, stroke: 0.6pt, inset: (left: 1.5pt), align(left + horizon, code))
  }
}

#let large-map(sheet) = {
  let (map, ways) = (sheet.map, sheet.tasks.map(task => task.way))
  let marked = sheet.tasks.filter(task => task.marked != none)
  let size = if sheet.is_large { (24pt, 20pt) } else { (17pt, 14pt) }
  let labels = (:)
  for (postal, state) in map.states {
    if "map" in ways { labels.insert(postal, writing-room(postal, state.label, sheet.labeled_map)) }
  }
  for task in marked { labels.insert(task.marked, map-tag(task.number, size: size)) }
  align(center, base-map(
    map,
    if marked == () { "A US map to write on" } else { "A US map with question numbers on it" },
    shaded: marked.map(task => (task.marked, "band")).to-dict(),
    labels: labels,
  ))
}

#let pointer(from, to) = {
  for stroke in (2.6pt + white, 1.2pt + black) {
    place(top + left, line(start: at(from), end: at(to), stroke: stroke))
  }
  centered(to, circle(radius: 1.8pt, fill: black, stroke: 0.6pt + white))
}

#let lettered-map((map, letters), choices) = {
  let offered = choices.map(((slot, _)) => (slot + 1, letters.at(slot)))
  base-map(map, "A map with the choices marked by letter", over: {
    for (_, letter) in offered { if letter.points_to != none { pointer(letter.at, letter.points_to) } }
    for (n, letter) in offered { centered(letter.at, map-tag(numbering("a", n), size: (13pt, 13pt))) }
  })
  grid(
    columns: (map.width * 1pt / offered.len(),) * offered.len(),
    align: center,
    ..offered.map(((n, _)) => strong(numbering("a)", n))),
  )
}

#let products(pairs) = grid(
  columns: (1fr,) * pairs.len(),
  column-gutter: 3pt,
  row-gutter: 4pt,
  align: center,
  ..pairs.map(((stem, word)) => if stem != "" {
    image(bytes(drawings.at(stem)), format: "svg", height: 2.7em, alt: word)
  }),
  ..pairs.map(((_, word)) => text(size: 0.82em, stretch: 87.5%, word)),
)

#let choices(offered, columns) = grid(
  columns: (auto, 1fr) * columns,
  column-gutter: 4pt,
  row-gutter: 0.91em,
  ..offered.map(((slot, name)) => (strong(numbering("a)", slot + 1)), name)).flatten(),
)

#let answer-space(task, columns) = {
  let is-long = task.choices.any(((_, choice)) => choice.clusters().len() > 40)
  if task.way == "choice" { choices(task.choices, if is-long { 1 } else { columns }) }
  if task.way == "typed" { rule(1.82em) }
}

#let question(sheet, task) = grid(
  columns: (2em, 1fr),
  text(weight: "bold", fill: accent)[#task.number.],
  {
    set block(spacing: 0.91em)
    block({
      typed(task.text)
      if task.marked != none {
        context if not is-first-page() { emph[ #sheet.words.map_is_first] }
      }
    })
    if task.products != () { products(task.products) }
    if task.lettered != none {
      if sheet.is_large {
        scale(160%, reflow: true, block(text(size: 11pt, lettered-map(task.lettered, task.choices))))
      } else { lettered-map(task.lettered, task.choices) }
    } else if task.outline == none {
      answer-space(task, 2)
    } else {
      grid(
        columns: (auto, 1fr),
        column-gutter: 10pt,
        align: horizon,
        pad(right: 6pt, scale(if sheet.is_large { 150% } else { 100% }, reflow: true, state-shape(task.outline, "The outline of a state"))),
        answer-space(task, 1),
      )
    }
  },
)

#let name-line(sheet, name, height) = [#sheet.words.name #box(
  width: 1fr, height: height, stroke: (bottom: 0.7pt), inset: (left: 2pt), outset: (bottom: if name != "" { 3pt } else { 0pt }),
  align(bottom, layout(room => shrink(strong(name), width: room.width))),
)]

// A question with a map of its own is tall, and in a grid would leave a gap beside it.
#let questions(sheet) = if sheet.is_large or sheet.tasks.any(task => task.lettered != none) {
  columns(if sheet.is_large { 1 } else { 2 }, gutter: 14pt, for task in sheet.tasks {
    block(width: 100%, breakable: false, spacing: 0pt, inset: (y: 0.82em), stroke: (top: hairline), question(sheet, task))
  })
} else {
  grid(
    columns: (1fr, 1fr),
    inset: (x, _) => (top: 10pt, bottom: 12pt, right: if x == 0 { 14pt } else { 0pt }),
    stroke: (top: hairline),
    ..sheet.tasks.map(task => grid.cell(breakable: false, question(sheet, task))),
  )
}

#let reference(sheet) = dotted(sheet.title, about.details, sheet.words.version + " " + sheet.version)

#let footer(sheet) = text(size: 8pt, fill: quiet, grid(
  columns: (1fr, auto),
  column-gutter: 2em,
  fit-text(size: 8pt, height: 8pt, reference(sheet)),
  context sheet.words.page.replace("{n}", str(here().page() - first-page() + 1)).replace("{all}", str(last-page() - first-page() + 1)),
))

#let one-copy(name, sheet) = {
  set text(size: if sheet.is_large { 18pt } else { 11pt }, lang: sheet.language)
  // Pages get parted, so each has room for a name.
  let header = context if not is-first-page() { pad(right: 50%, text(size: 9pt, name-line(sheet, name, 9pt))) }
  page(header: header, footer: footer(sheet), {
    [#metadata(none) <start>]
    version-title(about, sheet.title, sheet.version, word: sheet.words.version)
    grid(columns: (2fr, 1fr), column-gutter: 16pt, name-line(sheet, name, 18pt), [#sheet.words.date #rule(18pt)])
    block(above: 14pt, below: 12pt, if sheet.is_large { sheet.directions } else { emph(sheet.directions) })
    if sheet.map != none { block(below: 10pt, width: 100%, large-map(sheet)) }
    if sheet.bank != () {
      block(width: 100%, below: 12pt, stroke: 0.7pt, radius: 5pt, inset: 8pt, breakable: false)[
        *#sheet.words.word_bank:* #sheet.bank.map(word => box(word)).join([~• ])
      ]
    }
    questions(sheet)
    [#metadata(none) <end>]
  })
}

#show: printable.with(
  title: if copies.len() == 1 { reference(sheets.first()) } else { dotted(about.title, about.details) },
)
#set page(footer: none)

#for (index, (name, sheet)) in copies.enumerate() {
  if index > 0 and two_sided { pagebreak(weak: true, to: "odd") }
  one-copy(name, sheets.at(sheet))
}
