// A page for each student's family.

#import "/core/pdf/theme.typ": *
#import "/core/pdf/marked_states.typ": marked-map, swatch

#let (editions, reports) = data
#let about = editions.en.about

#let score(row, words) = [#row.right #words.of #row.asked]

#let bar(row, dark, exact, words) = align(center + bottom, stack(
  spacing: 5pt,
  text(size: 13pt, weight: "bold", fill: accent, if row.right > 0 [#row.percent%] else { words.start }),
  pdf.artifact(rect(
    width: 34pt, height: 2pt + row.percent * 1pt, radius: (top: 3pt), stroke: 0.8pt + accent,
    fill: if dark { accent } else { tint },
  )),
  text(size: 9pt, weight: "bold", row.label),
  text(size: 8pt, if exact and row.right > 0 { score(row, words) } else { hide[0] }),
))

#let growth(found, words) = block(width: 100%, stroke: hairline, radius: 8pt, inset: 8pt, {
  heading(level: 2, words.growth)
  grid(
    columns: (1fr,) * found.bars.len(),
    ..found.bars.enumerate().map(((n, row)) => bar(row, n + 1 == found.bars.len(), found.exact, words)),
  )
  text(size: 9.5pt, found.words)
})

#let states-map(map, marks, beside, words) = {
  let drawn = marked-map(map, marks, words.map)
  if beside == none { drawn } else {
    grid(columns: (400pt, 1fr), column-gutter: 8pt, align: horizon, drawn, growth(beside, words))
  }
  align(center, legend(
    (swatch("right"), words.mostly),
    (swatch("wrong"), words.weak),
    (swatch(none), words.unscored),
  ))
}

#let scores(title, subject, rows, words) = {
  heading(level: 2, title)
  ruled-table(
    columns: (1fr, auto, 3.4em),
    align: (x, _) => horizon + if x == 0 { left } else { right },
    padding: 0.32em,
    header: (subject, words.score, [%]),
    rows: rows.map(row => (fit-text(size: 9pt, height: 9pt, typed(row.label)), score(row, words), [#row.percent])),
  )
}

#let report(found) = {
  let (about, map, words) = editions.at(found.language)
  let total = found.total
  set text(lang: found.language)
  banner(about, total.label, found.attendance, if total.asked > 0 {
    let unit = if type(total.right) == int { words.right } else { words.points }
    let basis = if found.equal_weights { words.equal } else [#score(total, words) #unit]
    badge(if total.right > 0 [#total.percent%] else { words.starting }, basis)
  })
  states-map(map, found.marks, found.growth, words)
  set text(size: 9pt)
  show heading: set block(above: 12pt)
  if found.to_practice != () [
    == #words.at_home
    #found.to_practice.join(", ")
  ]
  if total.asked > 0 {
    block(above: 14pt, grid(
      columns: (4fr, 5fr),
      column-gutter: 20pt,
      if found.skills != () { scores(words.by_skill, words.skill, found.skills, words) },
      {
        scores(words.over_time, words.when, found.periods, words)
        if found.notes != () { block(above: 5pt, text(size: 8pt, fill: quiet, found.notes.join(" "))) }
      },
    ))
  }
  place(bottom, block(width: 100%, {
    text(fill: quiet, words.note)
    for _ in range(2) { block(above: 20pt, below: 0pt, pdf.artifact(line(length: 100%, stroke: hairline))) }
  }))
}

#show: printable.with(title: dotted(about.title, about.class_name), numbered: false)

#if reports == () [
  #title-block(about)
  There are no students to print reports for.
]

#reports.map(report).join(pagebreak())
