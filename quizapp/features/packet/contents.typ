// The teacher's first page: what is on which pages, and how many copies to make.

#import "sheets.typ": *
#import "flashcards.typ": sets-on-a-sheet
#import "loop.typ": copies-of
#import "study_guide.typ": guide-name

#let page-range(name) = context {
  let found = query(<packet-page>).filter(one => one.value == name).map(one => one.location().page())
  if found.len() == 1 [#found.first()] else if found != () [#found.first()–#found.last()]
}

#let row(name, title, copies, note) = (strong(title), page-range(name), strong(str(copies)), note)

#let guide-row((guide, copies)) = row(
  guide-name(guide), guide-name(guide), copies,
  if guide.large or guide.fewer_states or guide.language != "en" [For the #if copies == 1 [child who needs] else [children who need] it.] else [
    Goes home on the first day.
  ],
)

#let contents() = pages("contents", dotted("For the teacher", data.title), {
  let sets = sets-on-a-sheet(data.flashcards.len())
  let (cards, deck) = (data.bingo.cards.len(), data.loop.key.len())
  top-line(data.title, [*The packet*], fit-text(size: 11pt, height: 13pt, dotted(data.class_name, data.test)))
  set text(size: 11pt)
  heading(level: 2)[At the copier]
  if data.two_sided [
    Print and copy on *both sides*, flipped on the *long edge*, at *actual size*. Keep the empty pages:
    they put each part on its own sheet, and keep the backs of the game cards clear.
  ] else [
    Print and copy on *one side* of the paper.
  ]
  ruled-table(
    columns: (155pt, auto, auto, 1fr),
    padding: 0.75em,
    align: (left, center, center, left),
    header: ("Part", "Pages", "Copies", "What to do"),
    rows: (
      ..data.guides.map(guide-row),
      row("letter", "Family letter", data.children, if data.two_sided [
        English on the front, and Spanish on the back.
      ] else [English, then Spanish. Send each family the one that it reads.]),
      row("flashcards", "Flashcards", calc.ceil(data.children / sets), [
        #if sets > 1 [Each copy has #sets sets.] Cut on the dashed lines#if not data.two_sided [, and fold on the solid one].
      ]),
      row("calls", "Bingo calling list", 1, [Keep it. It has the rules.]),
      row("bingo", "Bingo cards", 1, [#cards cards, all different. Cut them apart.]),
      row("key", "“I have, who has” key", 1, [Keep it. It has the rules.]),
      row("loop", "“I have, who has” cards", copies-of(deck), [
        #deck cards in one loop. #if copies-of(deck) > 1 [Each group gets a copy.] Cut them apart.
      ]),
    ),
  )
  heading(level: 2)[Through the week]
  list(
    spacing: 0.9em,
    [*The first day.* Go over the study guide together. Send it home with the letter and the flashcards.],
    [*Any spare five minutes.* Partners quiz each other with the flashcards.],
    [*Midweek.* Play bingo. For the first round, let children keep their study guides out.],
    [*The day before the test.* Play “I have, who has”. Then trade cards, and try to beat the class's time.],
  )
  block(above: 18pt, text(size: 9pt, fill: quiet)[An AI model wrote the Spanish, and no person has checked it.])
})
