import { createHmac, type KeyObject } from 'node:crypto'
import { type CookieSerializeOptions, fastifyCookie } from '@fastify/cookie'
import type { FastifyReply } from 'fastify'
import { basePathOf } from './public-address.ts'
import { isOverHttps } from './security.ts'

/**
 * A browser shares cookies between the ports of a host. So each club, at each address, writes a name of its own, and
 * reads every name with the prefix: only its own tokens will be in its database.
 */
export class LoginCookie {
  constructor(
    private readonly club: { key: KeyObject; publicUrl: string | undefined },
    private readonly prefix: string,
    private readonly options: Pick<CookieSerializeOptions, 'path' | 'sameSite'>,
  ) {}

  tokensIn(header = ''): string[] {
    const cookies = Object.entries(fastifyCookie.parse(header))
    return cookies.flatMap(([name, token]) => (name.startsWith(this.prefix) && token ? token : []))
  }

  set(reply: FastifyReply, token: string, seconds: number): void {
    const { key, publicUrl } = this.club
    const secure = isOverHttps(reply.request, publicUrl)
    const address = publicUrl ?? reply.request.host
    const suffix = createHmac('sha256', key).update(`cookie ${address}`).digest('hex').slice(0, 8)
    const path = basePathOf(publicUrl) + (this.options.path ?? '') || '/'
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
