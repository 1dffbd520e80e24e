// What a worksheet and its key share: the title, and the numbers on their maps.

#import "/core/pdf/theme.typ": *

#let version-title(about, title, version, word: "Version") = block(below: 12pt, grid(
  columns: (1fr, auto),
  column-gutter: 16pt,
  align: horizon,
  {
    heading(level: 1, typed(title))
    fit-text(size: 11pt, height: 24pt, dotted(about.class_name, about.date, about.details))
  },
  badge(version, word),
))

#let map-tag(body, size: (17pt, 14pt)) = box(
  width: size.first(), height: size.last(), fill: black, radius: 50%, stroke: 0.6pt + white,
  align(center + horizon, text(size: calc.max(10pt, size.last() * 0.72), weight: "bold", fill: white)[#body]),
)

// maps.py leaves room for a square block.
#let number-tags(numbers) = grid(columns: calc.ceil(calc.sqrt(numbers.len())), ..numbers.map(map-tag))
