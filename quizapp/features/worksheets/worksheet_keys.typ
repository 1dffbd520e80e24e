// The teacher's answer key for each version of a worksheet.

#import "/core/pdf/theme.typ": *
#import "worksheet_parts.typ": numbered-map, version-title

#let (heading: about, map, sheets) = data

#let key(sheet) = {
  let on-map = sheet.tasks.filter(task => task.way == "map")
  let other = sheets.find(other => other.version != sheet.version).version
  version-title(about, "Answer key: " + about.title, sheet.version)
  if sheet.tasks.any(task => task.way == "typed") {
    if sheet.spelling_counts [Spelling counts.] else [
      Spelling does not count, so long as the answer is not the name of another place.
    ]
  }
  if on-map != () {
    // Several of the teacher's own questions may have one state as their answer.
    let numbers = on-map.map(task => (
      task.postal, on-map.filter(twin => twin.postal == task.postal).map(twin => twin.number),
    )).to-dict()
    numbered-map(map, numbers, "US map with the number of each answer listed below")
  }
  ruled-table(
    columns: (30pt, 130pt, 1fr, 36pt),
    align: (x, _) => horizon + if x in (0, 3) { right } else { left },
    header: ([No.], [Answer], [Question], [In #other]),
    rows: sheet.tasks.map(task => (
      strong[#task.number],
      strong(if task.letter != none { task.letter + ") " } + typed(task.answer)),
      text(size: 9pt, typed(task.text)),
      text(size: 9pt, fill: quiet)[#task.twin],
    )),
  )
}

#show: printable.with(
  title: dotted("Answer keys", about.title, about.details),
  footer: dotted("Answer keys", about.title, about.details),
)

#sheets.map(key).join(pagebreak())
