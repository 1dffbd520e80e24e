// A class's growth. The first page names no student, so that it can go on a wall.

#import "/core/pdf/theme.typ": *

#let (heading: about, summary, total, skills, regions, students) = data

#let bar(percent, dark, height) = grid(
  columns: (percent * 0.86%, auto),
  column-gutter: 5pt,
  align: horizon,
  pdf.artifact(rect(width: 100%, height: height, stroke: 0.7pt + accent, fill: if dark { accent } else { tint })),
  text(size: height + 1pt, weight: if dark { "bold" } else { "regular" })[#percent%],
)

#let chart(subject, rows, height: 11pt) = ruled-table(
  columns: (150pt, 1fr),
  align: horizon + left,
  header: (subject, [Pre-test (light) and now (dark)]),
  rows: rows.map(row => (
    typed(row.label), stack(spacing: 3pt, bar(row.before, false, height), bar(row.after, true, height)),
  )),
)

#let class-page() = [
  #align(center, grid(
    columns: 3, column-gutter: 18pt, align: horizon,
    badge([#total.before%], [right on the pre-test]), text(size: 16pt, fill: quiet)[to], badge([#total.after%], [right on the latest tests]),
  ))
  #align(center, summary)

  #if skills != () [
    == By skill
    #chart([Skill], skills)
  ]
  #if regions != () [
    == By region
    #chart([Region], regions)
  ]
]

#show: printable.with(title: dotted(about.title, about.class_name), footer: dotted(about.title, about.class_name))

#title-block(about)
#if total.asked == 0 [There is no growth to show until a pre-test and a later test both have grades.] else { class-page() }

#if total.asked > 0 { pagebreak() }
== Each student, for the teacher only
#ruled-table(
  columns: (1fr, 5em, 5em, 5em, 7em),
  align: (x, _) => horizon + if x == 0 { left } else { right },
  header: ([Student], [Pre-test], [Now], [Change], [Questions]),
  rows: students.map(row => (typed(row.label), ..if row.asked == 0 {
    (table.cell(colspan: 4, text(fill: quiet)[Nothing to compare yet]),)
  } else {
    ([#row.before%], [#row.after%], [#if row.change > 0 [+]#row.change], [#row.asked])
  })),
)
