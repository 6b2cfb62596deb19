import type { IncomingHttpHeaders } from 'node:http'

/** Whether a request comes from one of this server's pages, or from a program that is no browser and names none. */
export function isOwnOrigin({ origin, host }: IncomingHttpHeaders, publicUrl: string | undefined): boolean {
  if (origin === undefined) return true
  if (publicUrl !== undefined && origin === new URL(publicUrl).origin) return true
  return URL.canParse(origin) && new URL(origin).host === host
}
