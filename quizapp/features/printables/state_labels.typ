// What a large map writes on each state. outline_maps.py keeps room for it.

#import "/core/pdf/theme.typ": accent, shrink

#let name-and-capital(map, state) = {
  set text(stretch: 75%)
  let (box: room, leader) = map.states.at(state.postal).label
  let (width, size) = (room.width * 1pt, room.height * 0.5pt)
  // The white ground keeps a border from running through the letters.
  let row(body) = shrink(width: width, box(fill: white, outset: 0.7pt, body))
  let side = if leader != none and leader.last().first() == room.x { left } else { center }
  move(dx: if side == left { 1.5pt } else { 0pt }, block(width: 100%, align(side, stack(
    spacing: size * 0.32,
    row(text(size: size, weight: "bold", fill: accent, state.name)),
    row(text(size: size * 0.88, state.capital)),
  ))))
}

#let ringed(number, size) = box(
  width: 100%, height: 100%, radius: 50%, fill: white, stroke: 0.5pt,
  text(size: size * 1.05, weight: "bold", str(number)),
)
