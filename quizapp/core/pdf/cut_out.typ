// Pages of equal cards, with dashed lines to cut along.

#let card-page(cards, across: 2, down: 4, inset: 12pt) = grid(
  columns: (1fr,) * across,
  rows: (100% / down - 0.01pt,) * down,
  ..cards.map(grid.cell.with(inset: inset, stroke: (paint: luma(60), thickness: 0.6pt, dash: "dashed"))),
)

#let cut-out(cards, across: 2, down: 4) = for sheet in cards.chunks(across * down) {
  pagebreak(weak: true)
  card-page(sheet, across: across, down: down)
}
