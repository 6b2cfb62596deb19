import { secureRandom } from '../../platform/process/random.ts'

// No vowel, so that a code is never a word, and nothing that can be taken for 0 or 1.
const alphabet = '23456789BCDFGHJKMNPQRSTVWXZ'
const codeLength = 6

export function newInviteCode(): string {
  return Array.from({ length: codeLength }, () => alphabet[secureRandom(alphabet.length)]).join('')
}
