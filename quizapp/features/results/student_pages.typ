// One page for each student to take home. The map and the type shrink until everything fits.

#import "/core/pdf/theme.typ": *
#import "/core/pdf/marked_states.typ": marked-map, swatch
#import "map_table.typ": fitted-table

#let (heading: about, maps, students) = data

// Roomiest first. `map` is the least height that the map may be left with.
#let densities = (
  (table: true, size: 11pt, stretch: 100%, map: 250pt),
  (table: true, size: 9.5pt, stretch: 100%, map: 200pt),
  (table: false, size: 9pt, stretch: 87.5%, map: 180pt),
  (table: false, size: 8pt, stretch: 75%, map: 160pt),
  (table: false, size: 7pt, stretch: 75%, map: 150pt),
  (table: false, size: 6.5pt, stretch: 62.5%, map: 150pt),
  (table: false, size: 6pt, stretch: 62.5%, map: 140pt),
)
#let (legend-height, gap) = (26pt, 14pt)

#let encouragement(student) = {
  if student.asked == 0 [No questions counted for you this time, so there is no score.]
  else if student.right == student.asked [You got every one right. Wonderful work!]
  else if student.right == 0 [Every state takes practice. Pick one or two below to learn first.]
  else if student.right <= 1 [You have made a start! A little practice will add more.]
  else [Great job on the ones you know! A little practice will add more.]
}

#let student-banner(student) = banner(
  about, student.name, encouragement(student),
  if student.asked > 0 {
    badge(score(student.right, student.asked), {
      if student.percent not in (none, 0) [#student.percent% right] else [right]
      if student.version != none [ · Version #student.version] else if student.cards > 0 [
        · #counted(student.cards, "card")
      ]
    })
  },
)

#let no-answer = text(fill: quiet, emph[No answer])

#let half-credit(row) = if row.verdict == "half" [ _(half credit: check the spelling)_]

#let remark(row) = if row.verdict == "unanswered" [ _(no answer)_] else if row.given != "" [
  _(you said: #typed(row.given))_
]

// What a child wrote on paper, or said aloud, is not stored. Then it gets no column.
#let correction-table(rows) = {
  let quoted = rows.all(row => row.given != "" or row.verdict == "unanswered")
  ruled-table(
    columns: (2.6em, 1fr, ..if quoted { (22%,) }, 22%),
    align: (x, _) => horizon + if x == 0 { right } else { left },
    header: ([No.], [Question], ..if quoted { ([Your answer],) }, [Right answer]),
    rows: rows.map(row => (
      [#row.number],
      [#typed(row.text)#if not quoted { remark(row) }#half-credit(row)],
      ..if quoted {
        (if row.verdict == "unanswered" { no-answer } else { typed(row.given, long: 11) },)
      },
      strong(typed(row.answer)),
    )),
  )
}

// Two columns of running text hold far more than a table does.
#let correction-columns(rows) = {
  set par(leading: 0.4em)
  let item(row) = enum.item(row.number)[
    #typed(row.text) #strong(typed(row.answer))#remark(row)#half-credit(row)
  ]
  grid(
    columns: (1fr, 1fr),
    column-gutter: 10pt,
    ..rows.chunks(calc.ceil(rows.len() / 2)).map(half => enum(
      spacing: 0.7em, body-indent: 0.4em, ..half.map(item),
    )),
  )
}

// "Texas", or "Texas (Austin)" when the answer was something other than the state.
#let known-state((state, answer)) = if answer == state { state } else { state + " (" + answer + ")" }

#let numbered(numbers) = {
  if numbers.len() == 1 { "question " } else { "questions " }
  numbers.map(str).join(", ", last: " and ")
}

#let review(student, density) = {
  set text(size: density.size, stretch: density.stretch)
  show heading: set text(size: density.size + 2pt, stretch: 100%)
  show heading: set block(above: density.size * 1.6, below: density.size * 0.8)
  if student.known != () [
    == What you got right
    #student.known.map(known-state).dedup().map(typed).join(", ")
  ]
  if student.corrections != () [
    == To practice next
    #if density.table { correction-table(student.corrections) } else {
      correction-columns(student.corrections)
    }
  ]
  // No reason is given: it may be a late answer, a turn as Quizmaster or an accommodation.
  if student.not_counted + student.thrown_out != () {
    block(above: 1.4em, text(size: 0.9em, fill: quiet)[
      #if student.not_counted != () [Not counted in your score: #numbered(student.not_counted).]
      #if student.thrown_out != () [Set aside for the whole class: #numbered(student.thrown_out).]
    ])
  }
}

// Measuring is slow, so a density is skipped when one line each, plus headings, is too tall.
#let could-fit(student, density, room) = {
  let line = density.size * if density.table { 1.6 } else { 0.7 }
  (student.corrections.len() + 3) * line + density.map <= room
}

// The review at the roomiest density that fits, and the height that it leaves for the map.
#let fitted-review(student, width, room) = {
  for density in densities.filter(density => could-fit(student, density, room)) {
    let body = block(width: width, review(student, density))
    let spare = room - measure(body).height
    if spare >= density.map { return (body, spare) }
  }
  let density = densities.last()
  (shrink(review(student, density), height: room - density.map), density.map)
}

#let total-page(student) = {
  student-banner(student)
  [Only the total is here. The answers are on your paper.]
}

#let student-page(student) = layout(region => {
  let room = region.height - banner-height - legend-height - gap
  let (body, spare) = if student.table == none or student.table.rows == () {
    fitted-review(student, region.width, room)
  } else { fitted-table(student.table, room) }
  // The tallest map that nearly fits, scaled to the room that is left.
  let map = (..maps.filter(map => map.height * 0.9pt <= spare), maps.last()).first()
  let factor = calc.min(spare / (map.height * 1pt), region.width / (map.width * 1pt))
  let drawn = marked-map(map, student.marks, "US map of the states listed below")
  block(height: region.height, breakable: false, stack(
    student-banner(student),
    align(center, scale(factor * 100%, reflow: true, box(drawn))),
    block(width: 100%, height: legend-height, align(center + bottom, legend(
      (swatch("right"), [You got it right]),
      (swatch("wrong"), [To practice]),
      (swatch(none), [Not counted this time]),
    ))),
    gap,
    body,
  ))
})

#show: printable.with(
  title: dotted("Student pages", about.title, about.class_name),
  footer: dotted(about.details),
  numbered: false, // "Page 3 of 28" would read as a rank.
)

#if students == () [
  #title-block(about)
  There are no students to print pages for.
]

#students.map(student => if student.total_only { total-page(student) } else { student-page(student) }).join(pagebreak())
