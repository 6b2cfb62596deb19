import { forgetApi } from '@seatkeeper/api/react'
import { loadMe } from '../session/me.ts'

/** Takes up whichever account the cookie now names, and forgets all that was read for the last one. */
export async function changeAccount(): Promise<void> {
  await loadMe()
  forgetApi()
}
