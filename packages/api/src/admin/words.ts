import * as z from 'zod'
import { cleanName, nameKey } from '../accounts/names.ts'
import { action, nothing, reading } from './endpoint.ts'
import { reasoned, typedText } from './fields.ts'

export const wordLimits = { length: 40, count: 300 }

/** The entries of a pasted list, once each. Line ends, tabs, commas and semicolons divide them, Chinese ones too. */
export function wordsIn(pasted: string): string[] {
  const entries = pasted.split(/[\r\n\t,;，；、]/).map((entry) => cleanName(entry).toLowerCase())
  return [...new Set(entries.filter((entry) => nameKey(entry) !== ''))]
}

export const wordList = z
  .array(z.string().min(1).max(wordLimits.length, 'word_too_long'))
  .max(wordLimits.count, 'too_many_words')

export const wordsApi = {
  read: reading(
    '/words',
    'viewer',
    'The club’s own blocked and allowed words',
    nothing,
    z.object({ blocked: wordList, allowed: wordList, isFixed: z.boolean() }),
  ),
  trial: reading(
    '/words/trial',
    'viewer',
    'What players would see of a line of chat',
    z.object({ text: typedText }),
    z.object({ shownAs: z.string(), isFiltered: z.boolean() }),
  ),
  change: action(
    '/words/change',
    'moderator',
    'Replace both lists, on every node. Each is a text, with commas or line ends between its entries',
    reasoned.extend({ blocked: z.string(), allowed: z.string() }),
    nothing,
  ),
}
