// The whole packet, or one part. pdf.py leaves out the data of any part that is not wanted.

#import "sheets.typ": *
#import "bingo.typ": bingo
#import "contents.typ": contents
#import "flashcards.typ": flashcards
#import "letter.typ": letters
#import "loop.typ": loop
#import "study_guide.typ": study-guide

#show: printable.with(title: dotted("Packet", data.title))
// The back of a sheet that is left empty has no footer either.
#set page(footer: none)

#if data.has_contents { contents() }
#for (guide, _) in data.guides { study-guide(guide) }
#if data.letters != () { letters(data.letters) }
#if data.flashcards != none { flashcards(data.flashcards) }
#if data.bingo != none { bingo(data.bingo) }
#if data.loop != none { loop(data.loop) }
