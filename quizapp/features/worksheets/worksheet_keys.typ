// The teacher's answer key for each version of a worksheet.

#import "/core/pdf/theme.typ": *
#import "/core/pdf/maps/map.typ": base-map
#import "worksheet_parts.typ": number-tags, version-title

#let (heading: about, sheets) = data

#let key(sheet) = {
  let other = sheets.find(other => other.version != sheet.version).version
  version-title(about, "Answer key: " + about.title, sheet.version)
  if sheet.tasks.any(task => task.way == "typed") {
    if sheet.spelling_counts [Spelling counts.] else [
      Spelling does not count, so long as the answer is not the name of another place.
    ]
  }
  if sheet.map != none {
    align(center, base-map(
      sheet.map,
      "US map with the number of each answer listed below",
      shaded: sheet.numbers.keys().map(postal => (postal, "band")).to-dict(),
      labels: sheet.numbers.pairs().map(((postal, numbers)) => (postal, number-tags(numbers))).to-dict(),
    ))
  }
  ruled-table(
    columns: (30pt, 130pt, 1fr, 36pt),
    align: (x, _) => horizon + if x in (0, 3) { right } else { left },
    header: ([No.], [Answer], [Question], [In #other]),
    rows: sheet.tasks.map(task => (
      strong[#task.number],
      strong(if task.letter != none { task.letter + ") " } + typed(task.answer))
        + if task.also != "" { text(size: 9pt, lang: "es", emph[ #task.also]) },
      text(size: 9pt, typed(task.text)),
      text(size: 9pt, fill: quiet)[#task.twin],
    )),
  )
}

#show: printable.with(
  title: dotted("Answer keys", about.title, about.details),
  footer: dotted("Answer keys", about.title, about.details),
)

#sheets.map(key).join(pagebreak())
