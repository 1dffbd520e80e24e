// Cut-out sign-in cards, eight to a page.

#import "/core/pdf/theme.typ": *
#import "/core/pdf/cut_out.typ": cut-out

#let (class_name, class_code, address, local_only, students, codes, drawings) = data

#let step(number, words) = text(size: 9pt)[#text(weight: "bold", fill: accent)[#number.] #words]

#let one-line(size, string) = layout(region => shrink(
  width: region.width, text(size: size, to-type(string)),
))

#let picture((stem, word)) = align(center, stack(
  spacing: 4pt,
  image(bytes(drawings.at(stem)), format: "svg", height: 34pt, alt: word),
  text(size: 9.5pt, weight: "bold", word),
))

#let arrow = pdf.artifact(pad(top: 13pt, curve(
  stroke: (paint: accent, thickness: 1.2pt, cap: "round", join: "round"),
  curve.move((0pt, 4pt)), curve.line((10pt, 4pt)),
  curve.move((6pt, 0pt)), curve.line((10pt, 4pt)), curve.line((6pt, 8pt)),
)))

#let steps(student) = grid(
  columns: (auto, 1fr),
  rows: (14pt, 16pt, 21pt, 17pt, 1fr),
  column-gutter: 6pt,
  align: horizon,
  grid.cell(colspan: 2, step(1, if local_only [*Teacher's computer only:*] else [Go to])),
  grid.cell(colspan: 2, one-line(12pt, address)),
  step(2)[Class code], one-line(14pt, text(tracking: 1pt, class_code)),
  grid.cell(colspan: 2, step(3)[Pick your pictures in order]),
  grid.cell(colspan: 2, grid(
    columns: student.pictures.map(_ => 1fr).intersperse(auto),
    align: top,
    ..student.pictures.map(picture).intersperse(arrow),
  )),
)

#let scan(code) = align(center, stack(
  spacing: 3pt,
  ..if code != none {
    (
      text(size: 9pt, weight: "bold", fill: accent)[Or scan this],
      image(bytes(code), format: "svg", width: 92pt, alt: "QR code for signing in"),
    )
  },
  text(size: 8pt, fill: quiet)[Keep this card secret!],
))

#let card(student, code) = grid(
  columns: (1fr, 92pt),
  rows: (28pt, 1fr),
  column-gutter: 2pt,
  row-gutter: 3pt,
  align: horizon,
  grid.cell(colspan: 2, stroke: (bottom: 0.9pt + accent), inset: (bottom: 4pt), grid(
    columns: (1fr, 56pt),
    column-gutter: 6pt,
    fit-text(size: 15pt, height: 22pt, text(weight: "bold", fill: accent, typed(student.name))),
    align(right, fit-text(size: 8pt, height: 22pt, text(fill: quiet, typed(class_name)))),
  )),
  steps(student), scan(code),
)

#show: printable.with(
  title: dotted("Sign-in cards", class_name),
  footer: if local_only {
    strong[Students' devices cannot open this address. Connect to the school's network and print again.]
  } else {
    dotted("Sign-in cards", class_name, "Cut along the dashed lines")
  },
)

#if students == () [There are no students in this class yet, so there are no cards to print.]

#cut-out(students.zip(codes).map(pair => card(..pair)), across: 2, down: 4)
