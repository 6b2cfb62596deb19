import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity'

/** From `start` up to, and not including, `end`. */
export interface Span {
  start: number
  end: number
}

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers })

/** No ordinary word holds these. Any other counts only as a word of its own, so that "cockpit" and "cumin" pass. */
const unmistakable = new Set(
  'fuck nigger bitch bastard blowjob bollocks dildo ejaculate fellatio masturbate vagina whore'.split(' '),
)
const beginnings = /^(bull|dip|dumb|horse|jack)?$/i
const endings = /^(e?s|e?d|e?rs?|ings?|ies|y|o|ots?|(hole|head|face|bag|hat|sucker)s?)?$/i
/** The library reads digits as letters, so a score, an id or a run of cards such as 445566 would be abuse. */
const numberOrCards = /^(?=.*\d)([\da-f]+|[\dajqkt]+)$/i

/** A capital that follows a small letter begins a new word. */
function isOwnWord(text: string, { start, end }: Span): boolean {
  const found = text.slice(start, end)
  const before = (/^\p{Lu}/u.test(found) ? /\p{Lu}*$/u : /\p{LC}*$/u).exec(text.slice(0, start))?.[0] ?? ''
  const after = (/\p{Ll}$/u.test(found) ? /^\p{Ll}*/u : /^\p{LC}*/u).exec(text.slice(end))?.[0] ?? ''
  return beginnings.test(before) && endings.test(after)
}

function isNumberOrCards(text: string, { start, end }: Span): boolean {
  const [before, after] = [/[a-z\d]*$/i.exec(text.slice(0, start)), /^[a-z\d]*/i.exec(text.slice(end))]
  return numberOrCards.test(`${before?.[0]}${text.slice(start, end)}${after?.[0]}`.replace(/\W/g, ''))
}

export function findEnglishAbuse(line: string): Span[] {
  // The library reads "!" as "i", also where it ends a sentence.
  const text = line.replace(/!+(?![\p{L}\d!])/gu, (marks) => ' '.repeat(marks.length))
  return matcher.getAllMatches(text).flatMap((match) => {
    const span = { start: match.startIndex, end: match.endIndex + 1 }
    // A match stops at the first of a repeated letter.
    while (span.end < text.length && text[span.end]?.toLowerCase() === text[match.endIndex]?.toLowerCase()) span.end++
    const word = englishDataset.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? ''
    const countsAnywhere = unmistakable.has(word) && match.matchLength > 3
    return (countsAnywhere || isOwnWord(text, span)) && !isNumberOrCards(text, span) ? span : []
  })
}
