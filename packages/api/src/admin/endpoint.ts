import * as z from 'zod'

/** Each role may do all that the ones before it may. */
export const role = z.enum(['viewer', 'moderator', 'admin'])
export type Role = z.infer<typeof role>

export function atLeast(held: Role, needed: Role): boolean {
  return role.options.indexOf(held) >= role.options.indexOf(needed)
}

export const adminPrefix = '/api/admin'

/** One route of the console's API. The server enforces it, the console calls it, and `/api/docs` describes it. */
export interface Endpoint<Input extends z.ZodType = z.ZodType, Answer extends z.ZodType = z.ZodType> {
  method: 'GET' | 'POST'
  /** Below `adminPrefix`. */
  path: string
  /** The least role that may call it. */
  access: Role | 'anyone'
  summary: string
  /** The query of a GET, or the body of a POST. */
  input: Input
  answer: Answer
}

function endpoint(method: Endpoint['method']) {
  return <Input extends z.ZodType, Answer extends z.ZodType>(
    path: string,
    access: Endpoint['access'],
    summary: string,
    input: Input,
    answer: Answer,
  ): Endpoint<Input, Answer> => ({ method, path, access, summary, input, answer })
}

export const reading = endpoint('GET')
export const action = endpoint('POST')

export const nothing = z.object({})
