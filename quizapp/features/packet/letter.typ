// The letter to families, a page in each language. Each `letter` is from letter.py.

#import "sheets.typ": *
#import "/features/printables/fill_in.typ": to-fill

#let night(night, long) = {
  let entry((name, capital, postal)) = par(hanging-indent: 0.8em, spacing: if long { 0.65em } else { 0.9em }, leading: 0.45em)[
    *#name* (#postal)#if long [:] else [ \ ] #capital
  ]
  text(size: if long { 0.76em } else { 0.9em }, stretch: if long { 75% } else { 100% }, night.states.map(entry).join())
}

#let plan(letter) = {
  let (words, nights) = (letter.words, letter.nights)
  let long = nights.first().states.len() > 6
  table(
    columns: (1fr,) * nights.len(),
    inset: (x: 6pt, y: 7pt),
    stroke: 0.6pt + quiet,
    table.header(..nights.map(one => [#check-box #h(3pt) #text(weight: "bold", fill: accent, one.title)])),
    ..nights.map(one => night(one, long)),
    table.cell(colspan: nights.len())[#check-box #h(3pt) #text(weight: "bold", fill: accent)[#words.last.] #words.mix],
  )
}

#let letter(letter) = {
  let words = letter.words
  set text(lang: letter.language)
  pages("letter", dotted(words.kind, words.title), {
    top-line(words.title, strong(words.kind), fit-text(height: 12pt, typed(data.class_name)))
    v(8pt)
    // A long list of states, or Spanish, takes smaller type rather than a second page.
    fit-text(size: 12.5pt, height: 635pt, {
      set par(spacing: 1.2em)
      par(words.greeting)
      par[#words.opening #words.ask]
      block(width: 100%, inset: 11pt, radius: 6pt, stroke: 1.2pt + accent, text(
        size: 1.25em, weight: "bold", if words.test == "" { to-fill(words.undated) } else { align(center, words.test) },
      ))
      heading(level: 2, words.routine)
      enum(spacing: 0.9em, ..letter.routine.map(((step, how)) => [*#step* #how]))
      heading(level: 2, words.plan)
      plan(letter)
      par(words.mistakes)
      par[#words.closing \ #typed(data.teacher_name)]
    })
  })
}

#let letters(all) = {
  new-sheet()
  all.map(letter).join()
}
