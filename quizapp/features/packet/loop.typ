// The key and the cards of "I have, who has". `deck` is from loop.py.

#import "sheets.typ": *

#let sharing(cards, children) = if cards == children [Give each child one card.] else if cards > children [
  There are #cards cards for #children #if children == 1 [child] else [children], so some hold more than one.
] else [
  There are #cards cards for #children children, so children share a card, or play in groups with a copy of the deck each.
]

#let key(deck) = pages("key", dotted("For the teacher", data.title), {
  top-line("“I have, who has” key", [], fit-text(height: 12pt, typed(data.title)))
  [
    #sharing(deck.key.len(), data.children) Every card must be in play: if a child is absent, give a neighbor two.
    The child with *Start* reads only its question. Whoever has the answer reads their whole card, and so on.
    The loop ends when it comes back to *Start*. Abbreviations are read as letters.
  ]
  set text(size: 9.5pt, stretch: 87.5%)
  side-by-side(deck.key.enumerate(start: 1), 2, cards => ruled-table(
    columns: (auto, auto, 1fr),
    padding: if deck.key.len() > 36 { 0.62em } else { 1em },
    align: horizon,
    header: ("#", "I have", "Who has"),
    rows: cards.map(((number, card)) => ([#number], strong(card.has), card.asks + "?")),
  ))
})

#let card(card, starts) = grid(
  columns: 1fr,
  rows: (38pt, 1fr, 9pt),
  align: horizon,
  grid.cell(stroke: (bottom: hairline), one-line(text(size: 16pt)[
    I have #text(size: 21pt, weight: "bold", fill: accent, card.has).
  ])),
  text(size: 16pt)[Who has #card.asks?],
  grid(
    columns: (1fr, auto),
    column-gutter: 8pt,
    align: horizon,
    fit-text(size: 7.5pt, height: 8pt, text(fill: quiet, typed(data.title))),
    if starts { box(stroke: 1pt, radius: 4pt, inset: (x: 5pt), outset: (y: 4pt), text(size: 11pt)[*Start* with the question]) },
  ),
)

#let loop(deck) = {
  new-sheet()
  key(deck)
  let cards = deck.shuffled.map(one => card(one, one == deck.key.first()))
  cut-pages("loop", dotted("I have, who has", data.title), cards, down: 5)
}
