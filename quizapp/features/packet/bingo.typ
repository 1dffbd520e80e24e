// The bingo calling list, and the cards. `game` is from bingo.py.

#import "sheets.typ": *

#let rules(game) = [
  Read a clue, and check it off. Children cover its answer, if they have it. Whoever
  // Among thirty children, three in a row would come by the third clue.
  #if game.side == 3 [covers all nine squares] else [gets four in a row, across, down or corner to corner,]
  calls “Bingo!” and reads them back. Keep going until several have won. For another round, trade cards and
  start somewhere else in the list.
  #if game.untaught != () [

    To make every card different, the game borrows #game.untaught.join(", ", last: " and "). Say those answers too.
  ]
]

#let calling-list(game) = game-key(
  "calls", "Bingo calling list", rules(game), (20pt, 1fr, 72pt), ("", "Clue", "Answer"),
  game.calls.map(call => (check-box, upper(call.clue.first()) + call.clue.slice(1), strong(call.answer))),
)

#let card(squares, number, side, size) = grid(
  columns: 1fr,
  rows: (20pt, 14pt, 1fr),
  row-gutter: (4pt, 6pt),
  grid(
    columns: (1fr, auto),
    align: horizon,
    text(size: 20pt, weight: "bold", fill: accent, tracking: 0.15em)[BINGO],
    text(size: 9pt, fill: quiet)[Card #number],
  ),
  fit-text(size: 10pt, height: 12pt, typed(data.title)),
  layout(room => table(
    columns: (1fr,) * side,
    rows: (room.height / side - 0.01pt,) * side,
    inset: 0pt,
    align: center + horizon,
    stroke: 0.8pt,
    ..squares.map(answer => {
      let words = answer.split(" ").map(word => shrink(width: room.width / side - 6pt, text(
        stretch: if word.len() > 9 and size < 14pt { 62.5% } else { 75% }, word,
      )))
      let scale = if answer.len() == 2 { 1.4 } else { 1 }
      text(size: size * scale, weight: "semibold", stack(spacing: 0.45em, ..words))
    }),
  )),
)

#let bingo(game) = {
  let words = dotted("Bingo", data.title)
  let numbered = game.cards.enumerate(start: 1)
  let cards(some, size) = some.map(((number, squares)) => card(squares, number, game.side, size))
  let usual = game.cards.len() - data.large_cards
  new-sheet()
  calling-list(game)
  cut-pages("bingo", words, cards(numbered.slice(0, usual), if game.side == 3 { 15pt } else { 12pt }), inset: 9pt)
  cut-pages("bingo", words, cards(numbered.slice(usual), 21pt), across: 1)
}
