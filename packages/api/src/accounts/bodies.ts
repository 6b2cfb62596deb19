import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { ratingSummary } from '../ratings/ledger.ts'
import { accountName } from './names.ts'
import { preferences } from './preferences.ts'

export const passwordLength = { min: 8, max: 256 }

// Keyboards differ in how they compose an accented letter.
const typedPassword = z.string().max(passwordLength.max, 'password_too_long').normalize('NFKC')
const newPassword = typedPassword.min(passwordLength.min, 'password_too_short')

/** The answer of `POST /api/session`, `/api/register` and `/api/login`, and of `GET` and `PATCH /api/me`. */
export const me = ratingSummary.extend({ id, name: z.string(), registered: z.boolean(), createdAt: count, preferences })
export type Me = z.infer<typeof me>

/** The body of `PATCH /api/me`. */
export const nameChange = z.object({ name: accountName })

/** An invitation's code, or the whole link that ends in it. */
const invitationCode = z
  .string()
  .max(500)
  .overwrite((pasted) => pasted.slice(pasted.lastIndexOf('#') + 1).trim())

/** The body of `POST /api/register`. */
export const registration = z.object({
  name: accountName,
  password: newPassword,
  invitation: invitationCode.optional(),
})
export type Registration = z.infer<typeof registration>

/** The body of `POST /api/login`. */
export const credentials = z.object({ name: accountName, password: typedPassword })
export type Credentials = z.infer<typeof credentials>

/** The body of `POST /api/password`. */
export const passwordChange = z.object({ current: typedPassword, password: newPassword })

/** A one-time code, however it was spaced. */
export const typedCode = z.string().max(100)

/** The answer of `POST /api/me/recovery-code`. The code is never given again. */
export const newRecoveryCode = z.object({ recoveryCode: z.string() })

/** The answer of `POST /api/register` and `/api/recover`. */
export const meWithRecoveryCode = me.extend(newRecoveryCode.shape)

/** The body of `POST /api/recover`. */
export const recovery = z.object({ name: accountName, code: typedCode, password: newPassword })

/** The body of `POST /api/me/recovery-code`. */
export const passwordProof = z.object({ password: typedPassword })

/** The body of `POST /api/me/delete`. A guest has no password to give. */
export const accountDeletion = z.object({ password: typedPassword.default('') })

/** The answer of `GET /api/demo`. */
export const demoState = z.object({ demo: z.boolean() })
