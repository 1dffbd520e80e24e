// Cut-out state cards, six to a page.

#import "/core/pdf/theme.typ": *
#import "/core/pdf/cut_out.typ": cut-out
#import "/core/pdf/maps/map.typ": state-shape

#let (title, cards, drawings) = data

#let ask = box(
  stroke: 0.6pt, radius: 4pt, inset: (x: 2pt), outset: (y: 1.6pt),
  text(size: 6.5pt, weight: "bold")[Ask],
)

#let shape(card) = state-shape(
  card.shape, "Outline of " + card.name + ", with a star at its capital", star-radius: 3.6pt,
)

#let facts(card) = grid(
  columns: (17pt, auto, 1fr),
  column-gutter: (4pt, 7pt),
  row-gutter: 0.52em,
  ..card.facts
    .map(fact => (if fact.fair { ask }, text(weight: "bold", fact.term), fact.value))
    .flatten(),
)

#let product(product) = align(center, stack(
  spacing: 3pt,
  image(bytes(drawings.at(product.picture)), format: "svg", height: 24pt, alt: product.name),
  fit-text(size: 7.5pt, height: 15pt, par(leading: 0.3em, product.name)),
))

#let card(card) = grid(
  columns: 1fr,
  rows: (card.shape.height * 1pt + 4pt, 1fr, 33pt),
  row-gutter: (6pt, 3pt),
  grid.cell(stroke: (bottom: 0.9pt + accent), grid(
    columns: (1fr, auto),
    align: horizon,
    stack(
      spacing: 7pt,
      text(size: 18pt, weight: "bold", fill: accent, card.name),
      fit-text(size: 9pt, height: 18pt, text(fill: quiet, dotted(card.postal, card.region))),
    ),
    shape(card),
  )),
  layout(region => fit-text(size: 8.5pt, height: region.height, {
    set text(stretch: 87.5%)
    set par(leading: 0.42em)
    facts(card)
    block(above: 0.85em)[#emph(card.sentence) #box(text(size: 0.75em, fill: quiet)[(model-written)])]
  })),
  grid(columns: (1fr,) * card.products.len(), ..card.products.map(product)),
)

#show: printable.with(
  title: dotted("State cards", title),
  footer: [
    Quizmaster: read a fact marked “Ask”, and ask “Which state?” A right answer wins the card. Most cards wins.
  ],
)

#cut-out(cards.map(card), across: 2, down: 3)
