// The teacher's sheet for a map test: each student's scores, and how each state went.

#import "/core/pdf/theme.typ": *
#import "parts.typ": bar, column-names

#let (heading: about, columns: skills, students, states, percent) = data
#let headings = skills.map(skill => column-names.at(skill))

#let fraction(score) = if score.asked == 0 [–] else [#score.right/#score.asked]

#let details(student) = {
  let across = table.cell.with(colspan: skills.len() + 2, align: left)
  if student.asked == 0 { (across[],) } else if student.total_only { (across[Total only],) } else {(
    ..student.columns.map(fraction),
    if student.version == "" [Device] else [Paper #student.version],
    text(size: 8pt, stretch: 87.5%, student.to_practice),
  )}
}

#let scores = text(size: 9pt, ruled-table(
  columns: (118pt, auto, auto, ..skills.map(_ => auto), auto, 1fr),
  align: (x, _) => horizon + if x == 0 or x > skills.len() + 2 { left } else { right },
  padding: 0.6em,
  header: ([Student], [Score], [Percent], ..headings, [Taken on], [To practice]),
  rows: students.map(student => (
    typed(student.name),
    if student.asked == 0 [No score] else { strong(score(student.right, student.asked)) },
    if student.percent == none [–] else [#student.percent%],
    ..details(student),
  )),
))

#let state-cell(skill, cell) = if cell == none [] else if cell.thrown_out [Thrown out] else if cell.asked > 0 {
  grid(
    columns: (30pt, 36pt, auto),
    column-gutter: 4pt,
    bar(cell.right / cell.asked),
    fraction(cell),
    if skill != "state" { cell.answer },
  )
}

#let state-table = text(size: 9pt, ruled-table(
  columns: (1fr, 44pt, ..skills.map(skill => if skill == "capital" { 164pt } else { 104pt })),
  align: (x, _) => horizon + if x == 1 { right } else { left },
  padding: if states.len() > 30 { 0.35em } else { 0.5em },
  header: ([Name], [Right], ..headings),
  rows: states.map(state => (
    strong(state.name),
    if state.percent == none [–] else [#state.percent%],
    ..skills.zip(state.cells).map(((skill, cell)) => state-cell(skill, cell)),
  )),
))

#show: printable.with(
  title: dotted("Class results", about.title, about.class_name),
  footer: dotted(about.title, about.class_name, about.date),
)

#title-block(about)

== Scores

#if students == () [There are no students to show.] else [
  #block(sticky: true, text(size: 8.5pt, fill: quiet)[
    #counted(students.len(), "student").
    #if percent != none [The class's score is #percent%.]
    Each box is one point, and a blank box counts as missed.
  ])
  #scores
]

#if states != () {
  // It starts a page of its own, unless all of it fits under the scores.
  block(breakable: false)[
    == States, the hardest first
    #if students.any(student => student.total_only) {
      text(size: 8.5pt, fill: quiet)[Papers that are totals only are not in these figures.]
    }
    #state-table
  ]
}
