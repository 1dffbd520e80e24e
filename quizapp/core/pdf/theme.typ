// The look that every printable shares: page, type, headings, tables and marks.

#let data = json(bytes(sys.inputs.data))

// Color only decorates. Whatever carries meaning is dark enough, or a shape, to survive a copier.
#let accent = rgb("#17375e")
#let quiet = luma(70)
#let tint = rgb("#eef3f9")
#let hairline = 0.4pt + luma(150)

// Noto Sans holds Latin, Vietnamese, Greek, Cyrillic and Devanagari, so no name mixes two fonts.
#let text-fonts = (
  "Noto Sans", "Noto Sans Arabic", "Heebo", "Hind Siliguri", "Noto Sans Khmer",
  "Noto Sans Tamil", "Noto Sans Telugu", "Noto Sans Thai",
)

// For what a child must copy exactly: 1, l and I all look different. Atkinson's own zero is slashed,
// and children read it as an 8.
#let to-type(body) = text(
  font: ((name: "Noto Sans", covers: regex("0")), "Atkinson Hyperlegible", ..text-fonts),
  weight: "bold",
  body,
)

// Text that someone typed. A word of `long` letters or more may break anywhere, to fit its column.
#let typed(string, long: 19) = string.replace(
  regex("[^\s-]{" + str(long) + ",}"), word => word.text.clusters().join("\u{200b}"),
)

#let dotted(..parts) = parts.pos().filter(part => part != "").map(typed).join(" · ", default: "")

#let counted(number, noun) = [#number #noun#if number != 1 [s]]

#let score(right, asked) = [#right of #asked]

// `body` at its natural size, or as much smaller as it takes to fit.
#let shrink(body, width: none, height: none) = layout(region => {
  let body = if width == none { block(width: region.width, body) } else { box(body) }
  let size = measure(body)
  let factor = calc.min(
    if width == none or size.width <= width { 1 } else { width / size.width },
    if height == none or size.height <= height { 1 } else { height / size.height },
  )
  if factor == 1 { body } else { scale(factor * 100%, reflow: true, body) }
})

// `body` in the largest type up to `size` with which it wraps into `height`.
#let fit-text(body, size: 10pt, height: 20pt) = layout(region => {
  let sized(factor) = text(size: size * factor, body)
  let fits(factor) = measure(sized(factor), width: region.width).height <= height
  let factor = (1, 0.92, 0.85, 0.7, 0.6, 0.5).find(fits)
  if factor == none { shrink(sized(0.5), height: height) } else { sized(factor) }
})

#let verdict-words = (
  right: "Right",
  half: "Half credit",
  wrong: "Missed",
  unanswered: "No answer",
  away: "Not counted",
  thrown_out: "Thrown out",
)

#let mark(verdict, size: 1em) = image(
  "marks/" + verdict + ".svg", width: size, height: size, alt: verdict-words.at(verdict),
)

// A row of (picture, words) pairs.
#let legend(..entries) = text(size: 8.5pt, grid(
  columns: 2 * entries.pos().len(),
  column-gutter: (4pt, 14pt) * entries.pos().len(),
  align: horizon,
  ..entries.pos().flatten(),
))

// A table whose header repeats on every page.
#let ruled-table(header: (), rows: (), padding: 0.45em, heights: auto, ..options) = table(
  rows: heights,
  inset: (x: 0.45em, y: padding),
  stroke: (_, y) => (bottom: if y == 0 { 0.9pt + accent } else { hairline }),
  fill: (_, y) => if y == 0 { tint },
  ..options,
  table.header(..header.map(text.with(weight: "bold", fill: accent, size: 0.9em))),
  ..rows.flatten(),
)

#let title-block(about) = block(width: 100%, below: 14pt, {
  heading(level: 1, typed(about.title))
  text(size: 11pt, dotted(about.class_name, about.date, about.details))
})

#let badge(large, small) = block(
  fill: tint, stroke: 0.9pt + accent, radius: 8pt, inset: (x: 14pt), height: 62pt,
  align(center + horizon, stack(
    spacing: 7pt, text(size: 22pt, weight: "bold", fill: accent, large), text(size: 9pt, small),
  )),
)

#let banner-height = 78pt

// The top of a student's own page.
#let banner(about, name, remark, badge) = block(height: banner-height, grid(
  columns: (1fr, auto),
  column-gutter: 16pt,
  grid(
    columns: 1fr,
    rows: (12pt, 40pt, 12pt),
    align: horizon,
    fit-text(size: 9.5pt, height: 12pt, dotted(about.title, about.class_name, about.date)),
    {
      show heading: it => fit-text(size: 24pt, height: 30pt, it.body)
      heading(level: 1, typed(name))
    },
    fit-text(size: 10.5pt, height: 12pt, remark),
  ),
  badge,
))

#let page-number = context [Page #counter(page).display() of #counter(page).final().first()]

// Use as `#show: printable.with(title: ...)`.
#let printable(title: "", footer: "", numbered: true, body) = {
  set document(title: title)
  set text(font: text-fonts, size: 10pt, lang: "en", region: "US", hyphenate: false)
  set par(leading: 0.55em, spacing: 0.9em)
  set table.cell(breakable: false)
  set page(
    paper: (letter: "us-letter", a4: "a4").at(sys.inputs.paper),
    margin: (x: 40pt, top: 40pt, bottom: 48pt),
    footer-descent: 12pt,
    footer: text(size: 8pt, fill: quiet, grid(
      columns: (1fr, auto),
      column-gutter: 2em,
      fit-text(size: 8pt, height: 8pt, footer),
      if numbered { page-number } else [Fifty States Classroom],
    )),
  )
  show heading: set text(fill: accent)
  show heading.where(level: 1): set text(size: 22pt)
  show heading.where(level: 1): set block(above: 0pt, below: 10pt)
  show heading.where(level: 2): set text(size: 12.5pt)
  show heading.where(level: 2): set block(above: 18pt, below: 8pt)
  body
}
