// What a worksheet and its key share: the title, and a map with question numbers on it.

#import "/core/pdf/theme.typ": *
#import "/core/pdf/us_map.typ": centred, shape

#let version-title(about, title, version) = block(below: 12pt, grid(
  columns: (1fr, auto),
  column-gutter: 16pt,
  align: horizon,
  {
    heading(level: 1, typed(title))
    fit-text(size: 11pt, height: 24pt, dotted(about.class_name, about.date, about.details))
  },
  badge(version)[Version],
))

#let number-tag(number) = box(
  width: 17pt, height: 14pt, fill: black, radius: 7pt,
  align(center + horizon, text(size: 10pt, weight: "bold", fill: white)[#number]),
)

// One number, or several in rows of two.
#let number-tags(numbers) = {
  let tags = (numbers,).flatten().map(number-tag)
  if tags.len() == 1 { tags.first() } else {
    grid(columns: 2, gutter: 1pt, ..tags)
  }
}

// `numbers` is by postal code. With `boxes`, each state too small to write in gets a box.
#let numbered-map(map, numbers, alt, boxes: false, labels: false) = layout(region => {
  let unit = region.width / map.width
  let at((x, y)) = (x * unit, y * unit)
  let box-width = if labels { 36pt } else { 28pt }
  figure(alt: alt, box(width: region.width, height: map.height * unit, pdf.artifact({
    for (postal, state) in map.states { shape(state.rings, unit, none) }
    for postal in numbers.keys() { shape(map.states.at(postal).rings, unit, "right") }
    for (postal, state) in map.states {
      let label = if labels { text(size: 7pt, postal) }
      let tag = if postal in numbers { number-tags(numbers.at(postal)) }
      if state.callout == none {
        if tag != none or label != none {
          centred(at(state.inside), if tag == none { label } else { tag })
        }
      } else if boxes or tag != none {
        // A line that runs east stops at its box's edge, so that it crosses no other box.
        let (x, y) = at(state.callout)
        let short = tag == none and x - box-width / 2 > at(state.inside).first()
        let end = (if short { x - box-width / 2 } else { x }, y)
        place(top + left, line(start: at(state.inside), end: end, stroke: 0.5pt))
        centred(at(state.inside), circle(radius: 1.2pt, fill: black))
        centred(at(state.callout), if tag != none { tag } else {
          box(
            width: box-width, height: 17pt, fill: white, stroke: 0.6pt,
            inset: (left: 2pt), align(left + horizon, label),
          )
        })
      }
    }
  })))
})
