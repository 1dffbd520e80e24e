// A labeled map and a list, and then a numbered map and an empty list. `guide` is from study_guide.py.

#import "sheets.typ": *
#import "/core/pdf/maps/map.typ": base-map
#import "/features/printables/fill_in.typ": to-fill
#import "/features/printables/state_labels.typ": name-and-capital, ringed

#let guide-name(guide) = (
  "Study guide", ..if guide.language == "es" { ("Spanish",) }, ..if guide.large { ("large print",) },
  ..if guide.fewer_states { ("fewer states",) },
).join(", ")

#let listed(guide, filled) = {
  let words = guide.words
  let long = guide.rows.len() > 16
  let across = if guide.large or guide.rows.len() == 1 { 1 } else { 2 }
  let size = if guide.large { 18pt } else if long { 10pt } else { 10.5pt }
  let height = if guide.large { if long and filled { 25.5pt } else { 36pt } } else if long { 25pt } else { 29pt }
  let capital(row) = if guide.large { one-line(row.capital) } else {
    stack(spacing: size * 0.4, one-line(row.capital), one-line(text(size: size * 0.76, fill: quiet, row.said)))
  }
  let cells((number, row)) = ([#number], ..if filled {
    (one-line(strong(row.name)), capital(row), row.postal)
  } else { ([], [], []) })
  let table-of(rows) = table(
    columns: (size * 2, 1fr, 1fr, size * 3.7),
    rows: (size * 1.7, height),
    inset: (x: 4pt, y: 0pt),
    align: horizon,
    stroke: (x, y) => (bottom: if y == 0 { 0.9pt + accent } else { 0.4pt + quiet }, left: if x > 1 and not filled { hairline }),
    table.header(..("#", words.state, words.capital, words.short).map(text.with(weight: "bold", fill: accent, size: 0.9em))),
    ..rows.map(cells).flatten(),
  )
  set text(size: size)
  side-by-side(guide.rows.enumerate(start: 1), across, table-of)
}

#let drawn(guide, filled) = {
  let label(number, row) = if not filled {
    ringed(number, guide.type_size * if guide.large { 0.88pt } else { 1pt })
  } else if guide.large {
    box(fill: white, outset: 1pt, text(size: guide.type_size * 1pt, weight: "bold", stretch: 87.5%, row.postal))
  } else {
    name-and-capital(guide.labeled, row)
  }
  let labels = guide.rows.enumerate(start: 1).map(((number, row)) => (row.postal, label(number, row)))
  let which = if filled { "labeled" } else { "numbered" }
  let shaded = guide.rows.filter(_ => guide.banded).map(row => (row.postal, "band")).to-dict()
  align(center, base-map(guide.at(which), guide.words.at(which), labels: labels.to-dict(), shaded: shaded))
}

#let study-guide(guide) = {
  let words = guide.words
  let size = if guide.large { 14pt } else { 10pt }
  let sheet = pages.with(guide-name(guide), dotted(words.kind, words.title, data.class_name))
  let name-line = box(width: 170pt, to-fill(words.name))
  set text(lang: guide.language)
  new-sheet()
  for filled in (true, false) {
    let title = if filled { words.title } else { words.practice }
    let directions = if filled { words.learn } else { words.try }
    let map = {
      top-line(title, if filled and words.test != "" { strong(words.test) } else { name-line }, fit-text(size: size, height: size, directions), size: if guide.large { 12pt } else { size })
      block(width: 100%, spacing: 0pt, drawn(guide, filled))
    }
    if guide.shares_page {
      sheet(map + block(above: 6pt, listed(guide, filled)))
    } else {
      sheet(flipped: guide.labeled.width > 600, map)
      sheet(top-line(title, [], []) + listed(guide, filled))
    }
  }
}
