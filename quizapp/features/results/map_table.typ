// One student's map test as it was given, with the right answers.
// Its height is worked out and not measured: a class's tables of 150 cells would take gigabytes.

#import "/core/pdf/theme.typ": *
#import "parts.typ": column-names, verdict-legend

#let whole-table = 18 // With more rows, it is set in two halves.
#let (key-height, least-map) = (30pt, 170pt)
// In ems. What the student wrote takes a second line.
#let (line-height, given-height) = (1.6, 0.95)
#let longest-given = 18

#let cells-of(row, columns) = columns.filter(column => column in row).map(column => row.at(column))

#let shortened(given, most) = {
  let letters = given.clusters()
  if letters.len() > most { letters.slice(0, most - 1).join() + "…" } else { given }
}

#let cell(row, column) = if column not in row {
  if column == "state" { text(fill: quiet, row.name) }
} else {
  let (verdict, answer, given) = row.at(column)
  box(baseline: 0.12em, mark(verdict, size: 0.95em))
  text(weight: if verdict == "right" { "regular" } else { "bold" }, " " + answer)
  if given != "" {
    linebreak()
    text(size: 0.8em, "(" + shortened(given, if column == "abbreviation" { 5 } else { longest-given }) + ")")
  }
}

#let key(cells) = block(height: key-height, spacing: 0pt, stack(
  spacing: 5pt,
  verdict-legend(verdict => cells.any(cell => cell.verdict == verdict)),
  text(size: 8.5pt, fill: quiet)[
    The right answers are shown.
    #if cells.any(cell => cell.given != "") [What you wrote is in parentheses.]
    #if cells.any(cell => cell.verdict == "half") [Half credit means that you knew it, so check the spelling.]
  ],
))

// The table, and the height that it leaves for the map.
#let fitted-table((columns, rows), room) = {
  let halves = rows.chunks(if rows.len() > whole-table { calc.ceil(rows.len() / 2) } else { rows.len() })
  let row-height(row) = line-height + if cells-of(row, columns).any(cell => cell.given != "") { given-height } else { 0 }
  let ems = line-height + calc.max(..halves.map(half => half.map(row-height).sum()))
  let size = calc.min(if halves.len() > 1 { 9pt } else { 11pt }, (room - key-height - least-map) / ems)
  let half-table(half) = ruled-table(
    columns: (2.4em, ..columns.map(column => if column == "abbreviation" { 0.55fr } else { 1fr })),
    align: (x, _) => horizon + if x == 0 { right } else { left },
    padding: 0pt,
    heights: (line-height, ..half.map(row-height)).map(height => height * size),
    header: ([No.], ..columns.map(column => column-names.at(column))),
    rows: half.map(row => (str(row.number), ..columns.map(column => cell(row, column)))),
  )
  let body = {
    key(rows.map(row => cells-of(row, columns)).flatten())
    set text(size: size, stretch: if halves.len() > 1 { 87.5% } else { 100% })
    set par(leading: 0.35em)
    block(spacing: 0pt, grid(columns: (1fr,) * halves.len(), column-gutter: 12pt, ..halves.map(half-table)))
  }
  (body, room - key-height - ems * size)
}
