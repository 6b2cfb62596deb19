import { randomInt } from 'node:crypto'
import { hashOf } from './tokens.ts'

/** Crockford's base 32, which has no letter that looks like a digit. */
const alphabet = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'

const randomGroup = () => Array.from({ length: 4 }, () => alphabet[randomInt(alphabet.length)]).join('')

/** 80 random bits, so a fast hash is enough. */
export const makeRecoveryCode = () => Array.from({ length: 4 }, randomGroup).join('-')

/** Without what people add or mistake when they copy a code: spaces, dashes, case, full-width forms, O for 0. */
export const plainCode = (typed: string) =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1')

export const hashOfCode = (typed: string) => hashOf(plainCode(typed))

/** The columns that give a player's account this code, in place of any earlier one. */
export const storedCode = (code: string) => ({ recoveryCodeHash: hashOfCode(code), recoveryCodeMadeAt: new Date() })

export const noRecoveryCode = { recoveryCodeHash: null, recoveryCodeMadeAt: null }
