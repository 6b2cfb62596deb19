import { randomUUID } from 'node:crypto'
import { type Me, me } from '@seatkeeper/api/accounts'
import type * as z from 'zod'

export const password = 'correct horse'

export interface Answer {
  status: number
  headers: Headers
  /** Parsed if it is JSON, and text otherwise. */
  body: unknown
}

/** One browser's HTTP requests: it keeps the cookies that it is given. */
export class Visitor {
  private readonly jar = new Map<string, string>()

  constructor(private readonly server: { url: string }) {}

  /** The value of its `Cookie` header. */
  get cookie(): string {
    return [...this.jar].map(([name, value]) => `${name}=${value}`).join('; ')
  }

  async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}): Promise<Answer> {
    const response = await fetch(this.server.url + path, {
      method,
      headers: { cookie: this.cookie, ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
      body: body === undefined ? undefined : JSON.stringify(body),
    })
    for (const header of response.headers.getSetCookie()) {
      const [, name = '', value] = /^([^=]+)=([^;]*)/.exec(header) ?? []
      if (value) this.jar.set(name, value)
      else this.jar.delete(name)
    }
    const isJson = response.headers.get('content-type')?.includes('json')
    return {
      status: response.status,
      headers: response.headers,
      body: await (isJson ? response.json() : response.text()),
    }
  }

  get(path: string): Promise<Answer> {
    return this.send('GET', path)
  }

  post(path: string, body?: unknown): Promise<Answer> {
    return this.send('POST', path, body)
  }

  /** A `GET` that must succeed. */
  async read<Value>(path: string, schema: z.ZodType<Value>): Promise<Value> {
    return schema.parse(accepted(await this.get(path)))
  }

  async enterAsGuest(): Promise<Me> {
    return me.parse(accepted(await this.post('/api/session')))
  }

  async register(name = `Player ${randomUUID().slice(0, 8)}`): Promise<Me> {
    return me.parse(accepted(await this.post('/api/register', { name, password })))
  }

  async logIn(name: string): Promise<Me> {
    return me.parse(accepted(await this.post('/api/login', { name, password })))
  }
}

function accepted({ status, body }: Answer): unknown {
  if (status >= 300) throw new Error(`The server answered ${status}: ${JSON.stringify(body)}`)
  return body
}
