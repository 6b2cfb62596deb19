const mostTries = 8

/** Asks again while a busy server names a time to wait. The waits are spread, or a crowd would all come back at once. */
export async function patiently<Answer>(
  ask: () => Promise<Answer>,
  waitNamedBy: (answer: Answer) => number | undefined,
): Promise<Answer> {
  for (let tries = 1; ; tries++) {
    const answer = await ask()
    const wait = waitNamedBy(answer)
    if (!wait || tries === mostTries) return answer
    await new Promise((resolve) => setTimeout(resolve, wait * (1 + tries * Math.random())))
  }
}

/** `fetch` that honours a 503's `Retry-After`. The timeout is for each try. */
export function patientFetch(url: string, { timeout, ...init }: RequestInit & { timeout: number }): Promise<Response> {
  return patiently(
    () => fetch(url, { ...init, signal: AbortSignal.timeout(timeout) }),
    ({ status, headers }) => (status === 503 ? 1000 * Number(headers.get('retry-after')) : undefined),
  )
}
