import { count } from '@seatkeeper/protocol'
import * as z from 'zod'
import { typedCode } from '../accounts/bodies.ts'
import { action, nothing, reading } from './endpoint.ts'

/** The setting with which an admin requires a second factor of all staff. */
export const secondFactorSetting = 'console.requireSecondFactor'

/** For an action that gives a way in which would outlast the login. */
export const codeIfEnrolled = {
  code: typedCode.optional().describe('Of a member with a second factor: a code from their app, or a recovery code'),
}

const withCode = z.object({ code: typedCode })
const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()) })

/** A member's own second factor. These are the only routes left to one who must enrol. */
export const secondFactorApi = {
  read: reading(
    '/second-factor',
    'viewer',
    'Your own second factor',
    nothing,
    z.object({ enabled: z.boolean(), required: z.boolean(), recoveryCodesLeft: count }),
  ),
  begin: action(
    '/second-factor/begin',
    'viewer',
    'Make a key for an authenticator app',
    nothing,
    z.object({ key: z.string(), uri: z.string() }),
  ),
  confirm: action(
    '/second-factor/confirm',
    'viewer',
    'Turn it on with a first code, and end your other logins',
    withCode,
    recoveryCodes,
  ),
  renewCodes: action('/second-factor/codes', 'viewer', 'Replace your recovery codes', withCode, recoveryCodes),
  remove: action('/second-factor/remove', 'viewer', 'Turn it off', withCode, nothing),
}
