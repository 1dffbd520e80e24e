// The compass rose and the scale bar.

#import "drawing.typ": *

#let compass-rose(compass) = {
  let radius = compass.box.width * 0.5pt
  let size = calc.max(radius * 0.27, 5pt)
  let toward(turn, reach) = {
    let angle = compass.north * 1deg + turn
    (radius + reach * calc.sin(angle), radius - reach * calc.cos(angle))
  }
  // Each point has a dark half and a light half.
  let point(turn, reach) = for (side, fill) in ((-45deg, black), (45deg, white)) {
    place(top + left, polygon(
      fill: fill, stroke: (thickness: 0.35pt, join: "round"),
      (radius, radius), toward(turn, reach), toward(turn + side, reach * 0.24),
    ))
  }
  let reach = radius - size * 1.1
  in-box(compass.box, box(width: 100%, height: 100%, fill: white, radius: 50%, {
    place(center + horizon, circle(radius: reach * 0.62, stroke: 0.35pt))
    if radius > 18pt { for quarter in range(4) { point(45deg + quarter * 90deg, reach * 0.62) } }
    for (quarter, letter) in compass.letters.split(" ").enumerate() {
      point(quarter * 90deg, reach)
      let words = text(size: size, weight: if quarter == 0 { "bold" } else { "regular" }, letter)
      centered(toward(quarter * 90deg, radius - size / 2).map(length => length.pt()), words)
    }
  }))
}

// Miles above the line and kilometers below it, each from the same left end.
#let scale-bar(bar) = {
  set text(size: bar.size * 1pt, stretch: 87.5%)
  let strip(length) = stack(dir: ltr, ..(black, white).map(fill => rect(
    width: length * 0.5pt, height: bar.size * 0.3pt, fill: fill, stroke: 0.4pt,
  )))
  in-box(bar.box, box(fill: white, outset: 1.5pt, align(left, stack(
    [#bar.miles.first() #bar.miles_word],
    1.6pt,
    strip(bar.miles.last()),
    strip(bar.kilometers.last()),
    1.6pt,
    [#bar.kilometers.first() km],
  ))))
}
