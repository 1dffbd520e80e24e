// Copies of a map test, or its keys. layout.py gives the sizes.

#import "/core/pdf/theme.typ": *
#import "/core/pdf/maps/drawing.typ": at, centered, in-box, svg-layer

#let (heading: about, copies, maps, two_sided) = data
#let gap = 12pt

// Black on white: a copier fills in white figures on black.
#let number-tag(number, (width, height)) = box(
  width: width * 1pt, height: height * 1pt, fill: white, stroke: 0.6pt, radius: 50%,
  align(center + horizon, text(size: height * 0.8pt, weight: "bold", tracking: -0.02em)[#number]),
)

#let blank(label, filled: "") = grid(
  columns: (auto, 1fr), column-gutter: 5pt, align: bottom,
  pad(bottom: 3pt, label),
  box(width: 100%, height: 1.9em, stroke: (bottom: 0.7pt), inset: (bottom: 3pt), layout(room => {
    shrink(text(size: 1.2em, weight: "bold", filled), width: room.width)
  })),
)

#let header(copy, directions) = block(width: 100%, height: copy.style.header_height * 1pt, {
  let (words, size) = (copy.words, copy.style.type_size * 1pt)
  show heading: it => fit-text(size: size + 7pt, height: size + 8pt, it.body)
  stack(
    grid(
      columns: (1fr, auto), rows: size + 13pt, column-gutter: gap, align: horizon,
      heading(level: 1, typed(if copy.is_key { "Key: " } + copy.title)),
      box(stroke: 0.9pt, radius: 5pt, inset: (x: 7pt, y: 5pt))[#words.version #text(size: size + 5pt, strong(copy.version))],
    ),
    4pt,
    if not copy.is_key {
      grid(columns: (5fr, 2fr), column-gutter: gap, blank(words.name, filled: copy.name), blank(words.date))
    },
    9pt,
    fit-text(size: size, height: if copy.style.is_large or copy.is_key { 42pt } else { 26pt }, directions),
  )
})

#let bank-heading(copy, column) = strong[#copy.words.word_bank: #lower(copy.words.at(column))]

#let word-lists(copy, bank, across, size, pitch: 1.2) = grid(
  columns: (1fr,) * bank.len(),
  column-gutter: size,
  ..bank.pairs().map(((column, words)) => {
    set text(size: size, stretch: 87.5%)
    let down = calc.ceil(words.len() / across)
    let line(word) = box(height: pitch * size, layout(room => shrink(word, width: room.width)))
    stack(
      block(width: 100%, height: 1.3 * size, stroke: (bottom: hairline), bank-heading(copy, column)),
      0.4 * size,
      grid(columns: (1fr,) * across, column-gutter: 0.6 * size, ..words.chunks(down).map(part => stack(..part.map(line)))),
    )
  }),
)

#let answer-box(cell) = if cell.kind == "skipped" {
  table.cell(fill: luma(215), align: center)[—]
} else if cell.kind == "given" {
  layout(room => shrink(cell.text, width: room.width))
} else if cell.kind == "answer" {
  layout(room => shrink(width: room.width, {
    strong(cell.text)
    if cell.also != "" { text(size: 0.8em, stretch: 75%, lang: "es", emph[#h(4pt)#cell.also]) }
  }))
} else []

#let answer-table(copy, side) = table(
  columns: side.sizes.column_widths.map(width => width * 1pt),
  rows: (copy.style.headings_height * 1pt, side.sizes.row_height * 1pt),
  align: (x, y) => horizon + if x == 0 or y == 0 { center } else { left },
  inset: (x, y) => (x: if x == 0 or y == 0 { 2pt } else { 5pt }, y: 0pt),
  stroke: 0.6pt,
  table.header(..("#", ..copy.headings).map(words => layout(room => {
    shrink(text(weight: "bold", stretch: 87.5%, words), width: room.width)
  }))),
  ..side.rows.map(row => (strong[#row.number], ..row.cells.map(answer-box))).flatten(),
)

#let run-on(copy, bank, height) = fit-text(size: 10.5pt, height: height, {
  set text(stretch: 87.5%)
  set par(spacing: 0.9em, leading: 0.5em)
  for (column, words) in bank {
    par[#bank-heading(copy, column). #words.map(word => box(word)).join([~• ])]
  }
})

// Heavier than on other maps, since an answer hangs on it.
#let pointer(spot, size) = {
  let (start, end) = (spot.leader.first(), (spot.box.x + spot.box.width / 2, spot.box.y + spot.box.height / 2)).map(at)
  for stroke in (size * 0.15 + white, size * 0.07) { place(top + left, line(start: start, end: end, stroke: stroke)) }
  centered(spot.leader.first(), circle(radius: size * 0.13, fill: black, stroke: 0.4pt + white))
}

#let numbered-map(copy, side) = {
  let (width, height, artwork, spots) = maps.at(side.map)
  figure(alt: copy.words.map, box(width: width * 1pt, height: height * 1pt, pdf.artifact({
    svg-layer((width: width, height: height), artwork)
    for row in side.rows.filter(row => spots.at(row.postal).leader != none) {
      pointer(spots.at(row.postal), copy.style.tag.last() * 1pt)
    }
    for row in side.rows { in-box(spots.at(row.postal).box, number-tag(row.number, copy.style.tag)) }
  })))
}

#let map-and-bank(copy, side) = {
  let (map_size, bank_height, bank_in_columns) = side.sizes
  block(width: 100%, height: map_size.last() * 1pt, numbered-map(copy, side))
  if side.bank.len() > 0 {
    block(height: bank_height * 1pt, inset: (top: gap), if bank_in_columns {
      word-lists(copy, side.bank, 2, copy.style.type_size * 1pt)
    } else { run-on(copy, side.bank, bank_height * 1pt - gap) })
  }
}

#let test-page(copy, side) = {
  set block(spacing: 0pt)
  let top = header(copy, side.directions)
  if copy.style.is_large { top }
  grid(
    columns: (1fr, auto), column-gutter: gap,
    { if not copy.style.is_large { top }; map-and-bank(copy, side) },
    answer-table(copy, side),
  )
}

// In large print the word bank has a sheet of its own, to lie beside the test.
#let bank-page(copy) = {
  let longest = calc.max(..copy.bank_apart.values().map(array.len))
  header(copy, "")
  v(-40pt)
  word-lists(copy, copy.bank_apart, if longest > 36 { 3 } else { 2 }, 18pt, pitch: if longest > 24 { 1.25 } else { 1.7 })
}

#let footer(copy, number, count) = text(size: 8pt, fill: quiet, grid(
  columns: (1fr, auto), column-gutter: 2em,
  fit-text(size: 8pt, height: 8pt, dotted(about.class_name, about.details)),
  if number < count and not copy.is_key { text(size: copy.style.type_size * 1pt, fill: black, strong(copy.words.more)) },
))

#show: printable.with(title: dotted(about.title, about.class_name, about.details))
#set page(flipped: true, margin: (x: 30pt, top: 28pt, bottom: 36pt), footer: none, footer-descent: 7pt)

#let sides = ()
#for copy in copies {
  let count = copy.pages.len()
  let dressed(body, number) = page(footer: footer(copy, number, count), {
    set text(size: copy.style.type_size * 1pt, lang: copy.language)
    body
  })
  let sheets = (copy.pages.enumerate(start: 1).map(((n, side)) => dressed(test-page(copy, side), n)),)
  if copy.bank_apart.len() > 0 { sheets.push((dressed(bank-page(copy), count),)) }
  for pages in sheets {
    if two_sided and calc.odd(sides.len()) { sides.push(page[]) }
    sides += pages
  }
}
#sides.join()
