import { wordsIn } from '@seatkeeper/api/admin'
import unhomoglyph from 'unhomoglyph'
import type { Settings } from '../../platform/settings/schema.ts'
import { allowedWords, blockedWords } from './built-in-words.ts'
import { findEnglishAbuse, type Span } from './english-abuse.ts'

const graphemes = new Intl.Segmenter()

/** Without accents, invisible characters, full-width forms, or other scripts' letters that look Latin. */
function plain(text: string): string {
  const bare = text.normalize('NFKD').replace(/[\p{M}\p{DI}]/gu, '')
  return bare.replace(/(?!\p{ASCII})\p{LC}/gu, (letter) => unhomoglyph(letter.toLowerCase()))
}

/** A word in a script that has spaces matches whole, or with an "s". Chinese matches anywhere, and across padding. */
function patternOf(word: string): string {
  const characters = Array.from(word, (character) => character.replace(/[$()*+.?[\\\]^{|}]/, '\\$&'))
  if (/\p{Lo}/u.test(word)) return characters.join('[ *._~·-]{0,3}')
  const [before, after] = [/^\d/, /\d$/].map((digit) => (digit.test(word) ? '\\d' : '[a-zß-ӿ]'))
  return `(?<!${before})${characters.join('')}s?(?!${after})`
}

function finderOf(words: string[]): (text: string) => Span[] {
  const longestFirst = words
    .map(plain)
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
  const pattern = new RegExp(longestFirst.map(patternOf).join('|'), 'giu')
  return (text) =>
    Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({ start: index, end: index + found.length }))
}

const listMark = /^([-*•·] |•|\(?\d+[.)] |\d+\.(?=\p{Lo})|（\d+）) ?/u
const quoted = /^["'“‘「](.+)["'”’」]$/u
/** Not beside a single character, which would then be blocked by itself. */
const spaceBetweenChineseWords = /(?<=\p{sc=Han}{2}) (?=\p{sc=Han}{2})/u

/**
 * The words that a list's entries stand for. One copied from a document or a spreadsheet brings its numbers and quotes along,
 * and in the settings file YAML does not divide at a Chinese comma.
 */
function wordsMeantBy(entries: string[]): string[] {
  return entries
    .flatMap(wordsIn)
    .flatMap((entry) => entry.replace(listMark, '').replace(quoted, '$1').split(spaceBetweenChineseWords))
}

function compile(words: Settings['words']) {
  const blocked = wordsMeantBy(words.blocked)
  return {
    words,
    findBlocked: finderOf([...blockedWords, ...blocked]),
    findAllowed: finderOf([...allowedWords.filter((word) => !blocked.includes(word)), ...wordsMeantBy(words.allowed)]),
  }
}

/** The built-in words and the club's own, as the settings have them now. */
export class WordFilter {
  private compiled: ReturnType<typeof compile> | undefined

  constructor(private readonly settings: Pick<Settings, 'words'>) {}

  /** The text, with an asterisk for each character of a blocked word. */
  mask(text: string): string {
    const typed = Array.from(graphemes.segment(text), ({ segment }) => segment)
    const read = typed.map(plain)
    const typedAt = read.flatMap((piece, index) => Array<number>(piece.length).fill(index))
    const hidden = new Set(this.find(read.join('')).flatMap(({ start, end }) => typedAt.slice(start, end)))
    return typed.map((character, index) => (hidden.has(index) ? '*' : character)).join('')
  }

  private find(text: string): Span[] {
    const { words } = this.settings
    if (this.compiled?.words !== words) this.compiled = compile(words)
    const allowed = this.compiled.findAllowed(text)
    const isAllowed = (span: Span) => allowed.some(({ start, end }) => start <= span.start && span.end <= end)
    return [...findEnglishAbuse(text), ...this.compiled.findBlocked(text)].filter((span) => !isAllowed(span))
  }
}
