// A substitute's plan, on one page: the link, each day's lesson, and the steps for it.

#import "/core/pdf/theme.typ": *

#let (teacher, classes, origin, path, code, rows, directions, note) = data
#let several = classes.len() > 1

#show: printable.with(
  title: dotted("Sub plan", teacher),
  footer: [Keep this page from students: it opens your page, with their sign-in pictures.],
  numbered: false,
)

// A heading beside its text. The theme's has a fixed size, and this one shrinks with the rest.
#let part(title, body) = context {
  let size = text.size
  show heading: it => text(size: 1.1 * size, it.body)
  block(above: 1.3em, grid(
    columns: (7.5em, 1fr), column-gutter: 1em, heading(level: 2, title), body,
  ))
}

#let way-in = block(
  width: 100%, fill: tint, stroke: 0.9pt + accent, radius: 8pt, inset: 12pt,
  grid(
    columns: (1fr, 96pt),
    column-gutter: 14pt,
    align: horizon,
    stack(
      spacing: 10pt,
      [*On the computer that has the projector, go to:*],
      layout(region => shrink(width: region.width, text(size: 16pt, to-type(origin + path)))),
      text(size: 10pt)[
        Type it in the browser's address bar, or scan the code. You need no account. It works only
        on the school's network, on the #if rows.map(array.first).dedup().len() > 1 [days] else [day] below.
      ],
    ),
    image(bytes(code), format: "svg", width: 96pt, alt: "QR code of the link"),
  ),
)

#let days = ruled-table(
  columns: (auto, auto, 1fr) + if several { (1.6fr,) },
  header: ([Day], [Lesson], [States]) + if several { ([Class],) },
  rows: rows.map(((day, lesson, states, names)) => (
    (strong(day), lesson, typed(states)) + if several { (typed(names),) }
  )),
  padding: 0.4em,
)

#let codes = classes.map(((name, code)) => [#to-type(code)#if several [ for #typed(name)]])

#let plan = {
  set enum(spacing: 0.7em, tight: false)
  set list(spacing: 0.7em, tight: false)
  days
  if note != () {
    let lines = note.map(line => typed(line))
    part[Note from the teacher][#lines.join(if note.len() > 6 [ · ] else { linebreak() })]
  }
  for each in directions { part(each.name, enum(..each.steps)) }
  part[Signing in][
    - Students go to #to-type(origin) and type the class code: #codes.join(", ").
      Then they tap their name and their three secret pictures.
    - Forgotten pictures, a lockout or the wrong name? Press “Help a student sign in” on your page.
      From a game, press “Leave” first. The game goes on.
  ]
  part[At the end][Press “Sign out”. The students' work is saved for the teacher.]
}

#grid(
  columns: 1fr,
  rows: (auto, 16pt, auto, 1fr),
  row-gutter: (8pt, 10pt, 14pt),
  heading(level: 1)[Sub plan: States and Capitals],
  fit-text(size: 12pt, height: 14pt, dotted(teacher, classes.map(array.first).join(", "))),
  way-in,
  layout(region => fit-text(size: 12.5pt, height: region.height - 4pt, plan)),
)
