import { createStore } from '@seatkeeper/react/ui'

/** A recovery code that has just been made. It is kept in no storage, where the browser's next user could find it. */
export const newCode = createStore<{ account: string; code: string } | null>(null)
