// What the score sheets share.

#import "/core/pdf/theme.typ": *

#let column-names = (state: "State", capital: "Capital", abbreviation: "Abbr.")

#let bar(share) = pdf.artifact(rect(
  width: 100%, height: 6pt, inset: 0pt, stroke: 0.5pt + accent,
  align(left, rect(width: share * 100%, height: 100%, fill: accent)),
))

// The key to those marks that `is-shown`.
#let verdict-legend(is-shown) = legend(
  ..verdict-words.keys().filter(is-shown).map(verdict => (mark(verdict, size: 9.5pt), verdict-words.at(verdict))),
)
