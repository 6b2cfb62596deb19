import { advancingOf, type OwnEntry, pointsFor, type Standings } from '@seatkeeper/api/tournaments'
import { formatInstant, formatList } from '@seatkeeper/react/text'
import { Button } from '@seatkeeper/react/ui'
import type { ComponentProps } from 'react'
import { Link } from 'wouter'
import { gameWithId } from '../games/catalogue.ts'
import { explain } from '../i18n/shared-text.ts'
import { NotificationsIfAny } from '../installed/NotificationsIfAny.tsx'
import { ModeLimits } from '../ranked/ModeLimits.tsx'
import { useMe } from '../session/me.ts'
import { t } from './text.ts'
import { type EntryChange, useEntryChange } from './use-entry-change.ts'

interface Props {
  tournament: Standings
  own: OwnEntry
}

function useEntryButtons(id: string) {
  const { busy, refusal, send } = useEntryChange(id)
  const toMake = (change: EntryChange): ComponentProps<typeof Button> => ({
    'aria-disabled': busy,
    onClick: () => send(change),
  })
  return { toMake, problem: refusal && explain(refusal) }
}

export function FormatRules({ game, format, rounds }: Standings) {
  const seats = gameWithId(game)?.seats ?? 0
  if (format === 'knockout') return <p>{t('rules', { count: advancingOf(seats) })}</p>
  const points = Array.from({ length: seats }, (_, above) => String(pointsFor(above + 1, seats)))
  return (
    <>
      <p>{t('pointsRules', { count: rounds, points: formatList(points) })}</p>
      <p>{t('pointsDetails')}</p>
    </>
  )
}

function SignUp({ tournament, own: { entered, checkedIn } }: Props) {
  const { id, plannedAt, checkInMinutes, checkInOpen } = tournament
  const { registered } = useMe()
  const { toMake, problem } = useEntryButtons(id)
  const mustCheckIn = entered && checkInMinutes !== null && !checkedIn
  const opensAt = formatInstant(Number(plannedAt) - Number(checkInMinutes) * 60_000)
  const state = mustCheckIn
    ? t(checkInOpen ? 'checkIn.now' : 'checkIn.later')
    : t(checkedIn ? 'checkIn.done' : 'stayNear')
  return (
    <section className="panel stack">
      <div className="row">
        {mustCheckIn && checkInOpen && (
          <Button tone="primary" {...toMake('checkIn')}>
            {t('checkIn.submit')}
          </Button>
        )}
        {registered ? (
          <Button tone={entered ? 'plain' : 'primary'} {...toMake(entered ? 'withdraw' : 'signUp')}>
            {t(entered ? 'withdraw' : 'signUp')}
          </Button>
        ) : (
          <Link href="/register">{t('registerFirst')}</Link>
        )}
        <p role="status" className={problem && 'problem'}>
          {problem ?? (entered && state)}
        </p>
      </div>
      {entered && <NotificationsIfAny part="offer" />}
      {checkInMinutes !== null && <p>{t('checkIn.rule', { time: opensAt })}</p>}
      <FormatRules {...tournament} />
      <ModeLimits mode="tournament" />
    </section>
  )
}

function Playing({ tournament: { id, format, round, rounds }, own: { withdrawn, heats } }: Props) {
  const { toMake, problem } = useEntryButtons(id)
  const isKnockout = format === 'knockout'
  const isOut = heats.some(({ outcome }) =>
    isKnockout ? outcome && outcome !== 'advanced' : outcome === 'disqualified',
  )
  const isTableWaiting = heats.some(({ state, outcome }) => state === 'waiting' && outcome === null)
  const hasTableToCome = isKnockout || isTableWaiting || round < Number(rounds)
  if (isOut || !hasTableToCome) return null
  if (withdrawn && (isKnockout || heats.length === 0)) return <p role="status">{t('withdrawn')}</p>
  const hint = withdrawn ? 'sittingOut' : isKnockout ? 'withdrawHint' : 'sitOutHint'
  return (
    <div className="row">
      <Button tone={withdrawn ? 'primary' : 'danger'} {...toMake(withdrawn ? 'signUp' : 'withdraw')}>
        {t(withdrawn ? 'return' : 'withdraw')}
      </Button>
      <p className={problem ? 'problem' : 'soft'}>{problem ?? t(hint)}</p>
    </div>
  )
}

/** What the player can do about a tournament that is not over. */
export function OwnPart({ tournament, own }: Props) {
  if (tournament.status === 'open') return <SignUp tournament={tournament} own={own} />
  if (!own.entered) return null
  if (tournament.checkInMinutes !== null && !own.checkedIn) return <p role="status">{t('checkIn.missed')}</p>
  return <Playing tournament={tournament} own={own} />
}
