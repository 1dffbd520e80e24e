// Pages of equal cards, with dashed lines to cut along.

#let cut-out(cards, across: 2, down: 4) = for sheet in cards.chunks(across * down) {
  pagebreak(weak: true)
  grid(
    columns: (1fr,) * across,
    rows: (100% / down - 0.01pt,) * down,
    ..sheet.map(grid.cell.with(
      inset: 12pt,
      stroke: (paint: luma(60), thickness: 0.6pt, dash: "dashed"),
    )),
  )
}
