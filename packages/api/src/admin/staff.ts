import { id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { credentials, registration, typedCode } from '../accounts/bodies.ts'
import { action, nothing, reading, role } from './endpoint.ts'
import { moment, pageOf, paging, reasoned, reasonedById } from './fields.ts'
import { codeIfEnrolled } from './second-factor.ts'

export const staffMember = z.object({ id, name: z.string(), role })
export type StaffMember = z.infer<typeof staffMember>

const token = z.string().max(200)
const link = z.object({ token, expiresAt: moment })

export const sessionApi = {
  read: reading(
    '/session',
    'anyone',
    'Who is logged in to the console, if anyone',
    nothing,
    z.object({
      staff: staffMember.nullable(),
      /** A second factor is required, and this member has none yet. */
      mustEnrol: z.boolean(),
      demo: z.boolean(),
    }),
  ),
  logIn: action(
    '/login',
    'anyone',
    'Log in as staff. A member with a second factor also gives a code from their app, or a recovery code',
    credentials.extend({ code: typedCode.optional() }),
    staffMember,
  ),
  logOut: action('/logout', 'anyone', 'End this staff login', nothing, nothing),
  readLink: action(
    '/link',
    'anyone',
    'What a one-time link grants. `name` is set when it resets a password',
    z.object({ token }),
    z.object({ role, name: z.string().nullable(), recovery: z.boolean() }),
  ),
  join: action('/join', 'anyone', 'Use a one-time link, and log in', registration.extend({ token }), staffMember),
}

export const staffApi = {
  list: reading(
    '/staff',
    'admin',
    'Staff accounts',
    z.object(paging(['name', 'role', 'lastLoginAt'], 'asc')),
    pageOf(
      staffMember.extend({
        createdAt: moment,
        lastLoginAt: moment.nullable(),
        disabledAt: moment.nullable(),
        hasSecondFactor: z.boolean(),
      }),
    ),
  ),
  names: reading(
    '/staff/names',
    'viewer',
    'The names to filter by',
    nothing,
    z.array(staffMember.omit({ role: true })),
  ),
  invites: reading(
    '/staff/invites',
    'admin',
    'One-time links that can still be used',
    z.object(paging(['expiresAt'])),
    pageOf(z.object({ id, role, reason: z.string(), expiresAt: moment })),
  ),
  invite: action(
    '/staff/invite',
    'admin',
    'Make a one-time link to join',
    reasoned.extend({ role, ...codeIfEnrolled }),
    link,
  ),
  revoke: action('/staff/revoke', 'admin', 'Withdraw a one-time link', reasonedById, nothing),
  resetPassword: action(
    '/staff/reset',
    'admin',
    'Make a one-time link to set a new password',
    reasonedById.extend(codeIfEnrolled),
    link,
  ),
  setRole: action('/staff/role', 'admin', 'Change a role', reasonedById.extend({ role }), nothing),
  setDisabled: action(
    '/staff/disabled',
    'admin',
    'Disable an account, or enable it again',
    reasonedById.extend({ disabled: z.boolean() }),
    nothing,
  ),
}
