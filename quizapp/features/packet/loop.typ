// The key and the cards of "I have, who has". `deck` is from loop.py.

#import "sheets.typ": *

#let copies-of(cards) = calc.ceil(data.children / cards)

#let sharing(cards, children) = if cards == children [Give each child one card.] else if cards > children [
  There are #cards cards for #children #if children == 1 [child] else [children], so some hold more than one.
] else [
  There are #cards cards for #children children, so play in #copies-of(cards) groups, each with its own copy of the deck.
]

#let rules(deck) = [
  #sharing(deck.key.len(), data.children) Every card must be in play: if a child is absent, give a neighbor two.
  The child with *Start* reads only its question. Whoever has the answer reads their whole card, and so on.
  The loop ends when it comes back to *Start*. Abbreviations are read as letters.
]

#let key(deck) = game-key(
  "key", "“I have, who has” key", rules(deck), (22pt, 72pt, 1fr), ("#", "I have", "Who has"),
  deck.key.enumerate(start: 1).map(((number, card)) => ([#number], strong(card.has), card.asks + "?")),
)

// The place that is asked about has a line to itself, so that a slow reader finds it.
#let question(asks) = {
  let (lead, place) = asks.match(regex("^(.+ (?:of|is|for)) (.+)$")).captures
  stack(spacing: 10pt, one-line(text(size: 14.5pt)[Who has #lead]), text(size: 18pt, weight: "bold")[#place?])
}

#let card(card, starts) = grid(
  columns: 1fr,
  rows: (38pt, 1fr, 9pt),
  align: horizon,
  grid.cell(stroke: (bottom: hairline), one-line(text(size: 16pt)[
    I have #text(size: 21pt, weight: "bold", fill: accent, card.has).
  ])),
  question(card.asks),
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
