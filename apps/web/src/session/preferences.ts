import { defaultPreferences, type Preferences, preferences, preferencesChange } from '@seatkeeper/api/accounts'
import { call } from '@seatkeeper/api/react'
import { storage } from '@seatkeeper/client/browser'
import { isRefusal } from '@seatkeeper/protocol'
import { createStore, useStore } from '@seatkeeper/react/ui'
import { knownAccount, session } from './me.ts'

const retryAfter = 2_000
const storageKey = 'seatkeeper.unsaved-preferences'

const inForce = createStore(defaultPreferences)

/** What was changed on this page, and the server has not yet confirmed. */
let unsaved: Partial<Preferences> = {}
let isSaving = false
let owner: string | undefined

/** So that a change outlasts a reload that comes before the server's answer. */
function keepUnsaved(changes: Partial<Preferences>): void {
  unsaved = changes
  storage.setItem(storageKey, JSON.stringify({ [owner ?? '']: changes }))
}

function leftUnsavedBy(account = ''): Partial<Preferences> {
  try {
    return preferencesChange.parse(JSON.parse(storage.getItem(storageKey) ?? '{}')[account])
  } catch {
    return {}
  }
}

function refresh(): void {
  const me = knownAccount()
  if (me?.id !== owner) unsaved = leftUnsavedBy(me?.id)
  owner = me?.id
  const next = { ...(me?.preferences ?? defaultPreferences), ...unsaved }
  const { cloth, cardBack, fourColours } = next
  Object.assign(document.documentElement.dataset, { cloth, cardBack, fourColours })
  inForce.set(next)
  if (!isSaving) void save()
}
session.subscribe(refresh)

/** One request at a time, so that the last change is the one that stays. It outlasts a drop. */
async function save(): Promise<void> {
  isSaving = true
  while (Object.keys(unsaved).length > 0) {
    const [sent, sentFor] = [unsaved, owner]
    const answer = await call('PATCH', '/api/me/preferences', preferences, sent)
    const me = knownAccount()
    if (isRefusal(answer) && ['unavailable', 'server_error', 'rate_limited'].includes(answer.refused)) {
      await new Promise((resolve) => setTimeout(resolve, retryAfter * (1 + Math.random())))
    } else if (me && me.id === sentFor) {
      keepUnsaved(
        Object.fromEntries(Object.entries(unsaved).filter(([name, value]) => Reflect.get(sent, name) !== value)),
      )
      session.set(isRefusal(answer) ? me : { ...me, preferences: answer })
    }
  }
  isSaving = false
}

/** Applies at once, and is then stored with the account. */
export function changePreferences(change: Partial<Preferences>): void {
  keepUnsaved({ ...unsaved, ...change })
  refresh()
}

export const currentPreferences = inForce.get
export const usePreferences = () => useStore(inForce)
