// The teacher's sheet for a lesson in which each student had their own questions.

#import "/core/pdf/theme.typ": *

#let (heading: about, students, topics) = data

#show: printable.with(
  title: dotted("Class results", about.title, about.class_name),
  footer: dotted(about.title, about.class_name, about.date),
)

#title-block(about)

== Students

#if students == () [There are no students to show.] else {
  block(sticky: true, text(size: 8.5pt, fill: quiet)[
    Each student was asked about their own weak spots, at their own pace.
    Scores cannot be compared, and are never a grade.
  ])
  ruled-table(
    columns: (1fr, 76pt, 64pt, 1.2fr),
    align: (x, _) => horizon + if x in (1, 2) { right } else { left },
    padding: 0.5em,
    header: ([Student], [Right], [Fixed], [Still to practice]),
    rows: students.map(student => (
      typed(student.name),
      ..if student.asked > 0 {
        (strong(score(student.right, student.asked)), [#student.fixed], [#student.to_practice.join(", ")])
      } else { (if student.came [No answers] else [Absent], [], []) },
    )),
  )
}

#if topics != () [
  == Most missed
  #ruled-table(
    columns: (1fr, 90pt, 80pt, 90pt),
    align: (x, _) => horizon + if x == 0 { left } else { right },
    header: ([State], [Students asked], [Missed it], [Still missing it]),
    rows: topics.map(topic => (topic.name, [#topic.asked], [#topic.missed], [#topic.still_missing])),
  )
]
