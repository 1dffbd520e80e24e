// What the packet's parts share. Whatever is handed out or cut up starts a sheet of its own.

#import "/core/pdf/theme.typ": *
#import "/core/pdf/cut_out.typ": card-page

// Skips to the front of a sheet.
#let new-sheet() = pagebreak(weak: true, to: if data.two_sided { "odd" })

// Pages of the part `name`, with `words` at their foot. The contents find them by the label.
#let pages(name, words, flipped: false, body) = page(
  flipped: flipped,
  margin: if flipped { (x: 32pt, top: 26pt, bottom: 36pt) } else { (x: 40pt, top: 40pt, bottom: 48pt) },
  footer-descent: if flipped { 8pt } else { 12pt },
  foreground: [#metadata(name) <packet-page>],
  footer: text(size: 8pt, fill: quiet, grid(
    columns: (1fr, auto),
    column-gutter: 2em,
    fit-text(size: 8pt, height: 8pt, words),
    context counter(page).display(),
  )),
  body,
)

// Pages to cut up, each with nothing on its back.
#let cut-pages(name, words, cards, across: 2, down: 2, inset: 12pt) = for sheet in cards.chunks(across * down) {
  new-sheet()
  pages(name, words, card-page(sheet, across: across, down: down, inset: inset))
}

#let one-line(body) = layout(room => shrink(width: room.width, body))

// A title that takes one line, however long a teacher's name for the step is.
#let top-line(title, beside, below, size: 10pt) = block(below: 8pt, grid(
  columns: (1fr, auto),
  rows: (22pt, auto),
  column-gutter: 20pt,
  row-gutter: 9pt,
  align: bottom,
  {
    show heading: it => fit-text(size: 22pt, height: 22pt, it.body)
    heading(level: 1, typed(title))
  },
  text(size: size, beside),
  grid.cell(colspan: 2, text(size: size, below)),
))

// `rows` in tables that stand side by side, and are read down one and then down the next.
#let side-by-side(rows, across, table-of) = grid(
  columns: (1fr,) * across,
  column-gutter: 14pt,
  ..rows.chunks(calc.ceil(rows.len() / across)).map(table-of),
)

// A teacher's page for a game: its rules, and then its `rows` of three cells in two tables.
#let game-key(name, title, rules, columns, header, rows) = pages(name, dotted("For the teacher", data.title), {
  top-line(title, [], fit-text(size: 11pt, height: 13pt, typed(data.title)))
  block(above: 14pt, below: 14pt, text(size: 10.5pt, rules))
  set text(size: 10.5pt, stretch: 75%)
  side-by-side(rows, 2, some => ruled-table(
    columns: columns,
    padding: if rows.len() > 36 { 6pt } else { 10pt },
    align: horizon,
    header: header,
    rows: some.map(row => row.map(one-line)),
  ))
})

#let check-box = box(width: 9pt, height: 9pt, stroke: 0.7pt, baseline: 1pt)
