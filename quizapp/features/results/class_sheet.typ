// The teacher's sheet: scores, the student-by-question grid, and how each question went.

#import "/core/pdf/theme.typ": *
#import "parts.typ": bar, verdict-legend

#let (heading: about, questions, students) = data
#let grid-columns = 25 // More would leave the marks too small to copy.
#let on-paper = students.any(student => student.version != none)

#let scores = ruled-table(
  columns: (1fr, 72pt, 60pt, 76pt, 80pt, 52pt),
  align: (x, _) => horizon + if x == 0 { left } else { right },
  padding: 0.58em,
  header: ([Student], [Score], [Percent], [Unanswered], [Not counted], if on-paper [Version] else [Cards]),
  rows: students.map(student => (
    typed(student.name),
    if student.asked == 0 [No score] else { strong(score(student.right, student.asked)) },
    if student.percent == none [–] else [#student.percent%],
    ..if student.total_only { (table.cell(colspan: 3)[Total only],) } else {(
      [#student.unanswered],
      [#student.away],
      if not on-paper [#student.cards] else if student.version == "" [–] else { student.version },
    )},
  )),
)

#let answer-grid(indexes) = {
  set text(size: 9pt)
  let column-head(index) = {
    let question = questions.at(index)
    [#question.number \ #text(size: 7pt, weight: "regular", question.postal)]
  }
  ruled-table(
    columns: (135pt,) + (1fr,) * indexes.len(),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    inset: (x, y) => (x: if x == 0 { 4pt } else { 0pt }, y: if x == 0 or y == 0 { 3.6pt } else { 1.5pt }),
    stroke: (x, y) => (
      bottom: if y == 0 { 0.9pt + accent } else { hairline },
      left: if calc.rem(x, 5) == 1 { hairline },
    ),
    header: ([Student], ..indexes.map(column-head)),
    rows: students.filter(student => not student.total_only).map(student => (
      typed(student.name),
      ..indexes.map(index => student.verdicts.at(index)).map(verdict => {
        if verdict != none { mark(verdict, size: 9.5pt) }
      }),
    )),
  )
}

#let question-table = text(size: 9pt, ruled-table(
  columns: (26pt, 1fr, 100pt, 124pt),
  align: (x, _) => horizon + if x == 0 { right } else { left },
  header: ([No.], [Question], [Answer], [Got it right]),
  rows: questions.map(question => (
    [#question.number],
    typed(question.text),
    strong(typed(question.answer)),
    if question.asked > 0 {
      grid(
        columns: (58pt, 1fr),
        score(question.right, question.asked),
        bar(question.right / question.asked),
      )
    } else if question.thrown_out [Thrown out] else [Nobody was asked],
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
    #counted(students.len(), "student"), #counted(questions.len(), "question").
    Unanswered questions count in a score. Thrown-out questions count for nobody.
    #if on-paper [Questions are numbered as in version A.]
  ])
  #scores
]

#if questions == () [
  == Questions
  #if students.any(student => student.total_only) [Only totals were entered.] else [No questions were asked.]
] else {
  if students != () {
    let parts = calc.ceil(questions.len() / grid-columns)
    for indexes in range(questions.len()).chunks(calc.ceil(questions.len() / parts)) {
      // A long grid starts on a fresh page, so that a class of 35 is seen at a glance.
      if students.len() > 12 { pagebreak(weak: true) }
      let (first, last) = (indexes.first(), indexes.last()).map(index => questions.at(index).number)
      [== Answers #if parts > 1 [to questions #first to #last]]
      block(sticky: true, verdict-legend(verdict => {
        verdict != "half" or students.any(student => verdict in student.verdicts)
      }))
      answer-grid(indexes)
    }
  }
  [== Questions]
  question-table
}
