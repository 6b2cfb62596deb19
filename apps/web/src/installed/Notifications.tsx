import { pushState } from '@seatkeeper/api/push'
import { useApi } from '@seatkeeper/api/react'
import { refuse } from '@seatkeeper/protocol'
import { language } from '@seatkeeper/react/text'
import { Button, createSavedStore, useStore } from '@seatkeeper/react/ui'
import { useEffect, useState } from 'react'
import { Problem } from '../ui/Problem.tsx'
import { closeNotifications, keepCurrent, pushPath, subscribe, unsubscribe } from './subscription.ts'
import { t } from './text.ts'

const declined = createSavedStore('seatkeeper.notificationsDeclined')

function useSwitch() {
  const { data: state, mutate } = useApi(pushPath, pushState)
  const [stage, setStage] = useState<'busy' | 'failed'>()
  const isOn = Boolean(state?.subscription) && Notification.permission === 'granted'
  async function toggle(): Promise<void> {
    if (!state || stage === 'busy') return
    setStage('busy')
    const refusal = await (isOn ? unsubscribe() : subscribe(state)).catch(() => refuse('unavailable'))
    await mutate()
    setStage(refusal && refusal.refused !== 'forbidden' ? 'failed' : undefined)
  }
  const button = (
    <Button small aria-disabled={stage === 'busy'} onClick={() => void toggle()}>
      {t(isOn ? 'turnOff' : 'turnOn')}
    </Button>
  )
  const problem = <Problem text={stage === 'failed' && t('failed')} />
  return state && { isOn, button, problem }
}

/** Shown where a player is about to wait. The browser asks only after a click, and "No thanks" is for good. */
export function Offer() {
  const push = useSwitch()
  const hasDeclined = useStore(declined) !== ''
  if (!push || push.isOn || hasDeclined || Notification.permission === 'denied') return null
  return (
    <section className="stack" aria-label={t('title')}>
      <p className="soft">{t('offer')}</p>
      <div className="row">
        {push.button}
        <Button small tone="quiet" onClick={() => declined.set('yes')}>
          {t('decline')}
        </Button>
      </div>
      {push.problem}
    </section>
  )
}

export function Setting() {
  const push = useSwitch()
  if (!push) return null
  const isBlocked = Notification.permission === 'denied'
  return (
    <section className="panel stack">
      <h2>{t('title')}</h2>
      <p role="status">{t(isBlocked ? 'blocked' : push.isOn ? 'on' : 'offer')}</p>
      <div className="row">{!isBlocked && push.button}</div>
      {push.problem}
    </section>
  )
}

/** For a browser that has given permission. It draws nothing. */
export function Upkeep() {
  const { data: state, mutate } = useApi(pushPath, pushState)
  const chosen = language()
  useEffect(() => {
    if (state?.subscription) void keepCurrent(state).then(() => mutate(), console.warn)
  }, [state, chosen, mutate])
  useEffect(() => {
    const close = () => void closeNotifications()
    close()
    document.addEventListener('visibilitychange', close)
    return () => document.removeEventListener('visibilitychange', close)
  }, [])
  return null
}
