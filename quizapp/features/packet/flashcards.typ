// Flashcards. On two sides, a page of backs follows each page of fronts. On one, they are folded.

#import "sheets.typ": *
#import "/core/pdf/maps/map.typ": star, state-shape

#let across = if data.two_sided { 3 } else { 2 }

// The cards are as large as they can be without taking another sheet.
#let rows-for(count) = (4, 5, 6).sorted(key: down => calc.ceil(count / (across * down))).first()

// A few cards are repeated, so that one sheet serves several children.
#let sets-on-a-sheet(count) = calc.max(1, calc.div-euclid(across * rows-for(count), count))

#let front(card) = layout(room => align(center + horizon, stack(
  spacing: 10pt,
  shrink(width: room.width, height: room.height - 28pt, state-shape(
    card.shape, "Outline of " + card.name + ", with a star at its capital", star-radius: 5.5pt,
  )),
  one-line(text(size: 19pt, weight: "bold", fill: accent, card.name)),
)))

#let back(card) = align(center + horizon, stack(
  one-line(text(size: 19pt, weight: "bold")[#box(baseline: 1pt, pdf.artifact(star(7pt))) #card.capital]),
  10pt,
  one-line(text(size: 10.5pt, fill: quiet, card.said)),
  16pt,
  box(stroke: 0.8pt, radius: 4pt, inset: (x: 7pt, y: 6pt), text(size: 16pt, weight: "bold", card.postal)),
))

#let folded(card) = grid(
  columns: (1fr, 1fr), rows: 100%, inset: 8pt, align: horizon, front(card), grid.vline(stroke: 0.4pt + quiet), back(card),
)

// Each row is mirrored, since the sheet turns on its long edge. It has no lines to miss the front's.
#let backs(sheet, down) = grid(
  columns: (1fr,) * across,
  rows: (100% / down - 0.01pt,) * down,
  inset: 12pt,
  ..sheet.chunks(across).map(row => (row.map(back) + ([],) * (across - row.len())).rev()).flatten(),
)

#let flashcards(cards) = {
  let down = rows-for(cards.len())
  let words = dotted("Flashcards", data.title)
  for sheet in (cards * sets-on-a-sheet(cards.len())).chunks(across * down) {
    new-sheet()
    if data.two_sided {
      pages("flashcards", words, card-page(sheet.map(front), across: across, down: down))
      pages("flashcards", words, backs(sheet, down))
    } else {
      pages("flashcards", words, card-page(sheet.map(folded), across: across, down: down, inset: 0pt))
    }
  }
}
