// A page for each student's family.

#import "/core/pdf/theme.typ": *
#import "/core/pdf/marked_states.typ": marked-map, swatch

#let (heading: about, map, reports) = data

#let bar(row, dark, exact) = align(center + bottom, stack(
  spacing: 5pt,
  text(size: 13pt, weight: "bold", fill: accent, if row.right > 0 [#row.percent%] else [Start]),
  pdf.artifact(rect(
    width: 34pt, height: 2pt + row.percent * 1pt, radius: (top: 3pt), stroke: 0.8pt + accent,
    fill: if dark { accent } else { tint },
  )),
  text(size: 9pt, weight: "bold", row.label),
  text(size: 8pt, if exact and row.right > 0 { score(row.right, row.asked) } else { hide[0] }),
))

#let growth(found) = block(width: 100%, stroke: hairline, radius: 8pt, inset: 8pt, {
  heading(level: 2)[Growth]
  grid(
    columns: (1fr,) * found.bars.len(),
    ..found.bars.enumerate().map(((n, row)) => bar(row, n + 1 == found.bars.len(), found.exact)),
  )
  text(size: 9.5pt, found.words)
})

#let states-map(marks, beside) = {
  let drawn = marked-map(map, marks, "Map of the states that were mostly right")
  if beside == none { drawn } else {
    grid(columns: (400pt, 1fr), column-gutter: 8pt, align: horizon, drawn, growth(beside))
  }
  align(center, legend(
    (swatch("right"), [Mostly right: at least two graded answers in three]),
    (swatch("wrong"), [To practice]),
    (swatch(none), [No score yet]),
  ))
}

#let scores(title, subject, rows) = {
  heading(level: 2, title)
  ruled-table(
    columns: (1fr, auto, 3.4em),
    align: (x, _) => horizon + if x == 0 { left } else { right },
    padding: 0.32em,
    header: (subject, [Right], [%]),
    rows: rows.map(row => (fit-text(size: 9pt, height: 9pt, typed(row.label)), score(row.right, row.asked), [#row.percent])),
  )
}

#let report(found) = {
  let total = found.total
  banner(about, total.label, found.attendance, if total.asked > 0 {
    badge(if total.right > 0 [#total.percent%] else [Starting out], if found.equal_weights [Each test counts the same] else [#score(total.right, total.asked) #if type(total.right) == int [right] else [points]])
  })
  states-map(found.marks, found.growth)
  set text(size: 9pt)
  show heading: set block(above: 12pt)
  if found.to_practice != () [
    == To practice at home
    #found.to_practice.join(", ")
  ]
  if total.asked > 0 {
    block(above: 14pt, grid(
      columns: (4fr, 5fr),
      column-gutter: 20pt,
      if found.skills != () { scores([By skill], [Skill], found.skills) },
      {
        scores([Over time], [When], found.periods)
        if found.notes != () { block(above: 5pt, text(size: 8pt, fill: quiet, found.notes.join(" "))) }
      },
    ))
  }
  place(bottom, block(width: 100%, {
    text(fill: quiet)[Teacher's note]
    for _ in range(2) { block(above: 20pt, below: 0pt, pdf.artifact(line(length: 100%, stroke: hairline))) }
  }))
}

#show: printable.with(title: dotted(about.title, about.class_name), numbered: false)

#if reports == () [
  #title-block(about)
  There are no students to print reports for.
]

#reports.map(report).join(pagebreak())
