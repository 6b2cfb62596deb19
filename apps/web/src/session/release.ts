/** The address of this page's code. It is named by its content, so each release has another. */
export const release = document.querySelector<HTMLScriptElement>('script[type="module"]')?.src ?? ''

/** Whether the server has another release by now. The service worker leaves this method alone. */
export async function isOutdated(): Promise<boolean> {
  const asked = { method: 'HEAD', cache: 'no-store', signal: AbortSignal.timeout(15_000) } as const
  return (await fetch(release, asked).catch(() => undefined))?.status === 404
}
