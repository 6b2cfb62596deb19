import { cardName, SuitSign } from '@seatkeeper/cards/react'
import { useClientEvent } from '@seatkeeper/react'
import { seatName } from '@seatkeeper/react/games'
import type { TableView } from '@seatkeeper/table'
import { useEffect, useState } from 'react'
import { claimIn, type HeartsView } from '../rules/index.ts'
import type { Hearts } from '../rules/model.ts'
import { describeClaim } from './Claimed.tsx'
import { t } from './text.ts'

const linesKept = 8
const headlineFor = 3000

const playsOf = ({ tricks, trick }: HeartsView) => [...tricks.flatMap(({ plays }) => plays), ...trick]

/** Tells a screen reader each thing that happens, and shows everyone the big moments. */
export function Commentary({ view }: { view: TableView<Hearts> }) {
  const [lines, setLines] = useState<{ seq: number; text: string }[]>([])
  const [headline, setHeadline] = useState<string>()

  function headlineOf(before: HeartsView, after: HeartsView): string | undefined {
    const moon = after.sheet[before.sheet.length]?.moon ?? null
    if (moon !== null) return moon === view.you ? t('ownMoon') : t('moon', { name: seatName(view, moon) })
    if (after.heartsBroken && !before.heartsBroken && !claimIn(after)) return t('heartsBroken')
    const isHeld = after.passDirection === 'none' && after.options.passing !== 'hold'
    return after.handNumber > before.handNumber && isHeld ? t('pass.none') : undefined
  }

  function describe(before: HeartsView, after: HeartsView) {
    const dealt = after.handNumber > before.handNumber
    const exchanged = before.phase === 'passing' && after.phase === 'playing'
    const claim = claimIn(after)
    const play = !claim && playsOf(after)[playsOf(before).length]
    const trick = !claim && after.tricks[before.tricks.length]
    return [
      dealt && t('heard.dealt', { hand: after.handNumber }),
      dealt && after.phase === 'passing' && t(`pass.${after.passDirection}`),
      exchanged && view.you !== null && t('heard.received', { cards: after.received.map(cardName).join(', ') }),
      play && t('heard.played', { name: seatName(view, play.seat), card: cardName(play.card) }),
      trick && t('heard.took', { name: seatName(view, trick.winner), count: trick.points }),
      claim && describeClaim(claim.certainty, claim.cards, seatName(view, claim.seat)),
      headlineOf(before, after),
      after.sheet.length > before.sheet.length && t('handOver', { hand: after.handNumber }),
      view.you !== null && after.turn === view.you && t('yourTurn'),
    ]
  }

  useClientEvent((event) => {
    if (event.type !== 'step' || !event.live || event.after.board.id !== view.board.id) return
    const [before, after] = [event.before, event.after].map(({ game }) => game as HeartsView | null)
    if (!before || !after || before === after) return
    const text = describe(before, after).filter(Boolean).join(' ')
    if (text) setLines((earlier) => [...earlier, { seq: event.step.seq, text }].slice(-linesKept))
    const news = headlineOf(before, after)
    if (news) setHeadline(news)
  })

  useEffect(() => {
    if (!headline) return undefined
    const timer = setTimeout(() => setHeadline(undefined), headlineFor)
    return () => clearTimeout(timer)
  }, [headline])

  return (
    <>
      <div className="visually-hidden" role="log">
        {lines.map(({ seq, text }) => (
          <p key={seq}>{text}</p>
        ))}
      </div>
      {headline && (
        <p key={headline} className="headline" aria-hidden="true">
          <SuitSign suit="H" />
          {headline}
        </p>
      )}
    </>
  )
}
