import { createHmac } from 'node:crypto'
import { type CookieSerializeOptions, fastifyCookie } from '@fastify/cookie'
import type { FastifyReply } from 'fastify'
import type { Context } from '../context.ts'
import { basePathOf } from './public-address.ts'
import { isOverHttps } from './security.ts'

/**
 * A browser shares cookies between the ports of a host. So each club, at each address, writes a name of its own, and
 * reads every name with the prefix: only its own tokens will be in its database.
 */
export class LoginCookie {
  constructor(
    private readonly context: Pick<Context, 'environment' | 'storage'>,
    private readonly prefix: string,
    private readonly options: Pick<CookieSerializeOptions, 'path' | 'sameSite'>,
  ) {}

  tokensIn(header = ''): string[] {
    const cookies = Object.entries(fastifyCookie.parse(header))
    return cookies.flatMap(([name, token]) => (name.startsWith(this.prefix) && token ? token : []))
  }

  set(reply: FastifyReply, token: string, seconds: number): void {
    const { PUBLIC_URL } = this.context.environment
    const secure = isOverHttps(reply.request, PUBLIC_URL)
    const address = PUBLIC_URL ?? reply.request.host
    const suffix = createHmac('sha256', this.context.storage.key).update(`cookie ${address}`).digest('hex').slice(0, 8)
    const path = basePathOf(PUBLIC_URL) + (this.options.path ?? '') || '/'
    reply.setCookie(`${this.prefix}_${suffix}`, token, {
      ...this.options,
      path,
      secure,
      httpOnly: true,
      maxAge: seconds,
    })
  }

  clear(reply: FastifyReply): void {
    this.set(reply, '', 0)
  }
}
