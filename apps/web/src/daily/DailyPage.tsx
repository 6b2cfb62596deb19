import { type DailyDeal, dailyDeal, dailyQuery } from '@seatkeeper/api/daily'
import { refreshApi, useApi } from '@seatkeeper/api/react'
import { formatInstant, locale } from '@seatkeeper/react/text'
import { Button, Pager } from '@seatkeeper/react/ui'
import { useEffect, useState } from 'react'
import { useSearchParams } from 'wouter'
import { useChosenGame } from '../games/catalogue.ts'
import { GameChoice } from '../games/GameChoice.tsx'
import { t as shared } from '../i18n/shared-text.ts'
import { Page } from '../page/Page.tsx'
import { Leaders } from '../ratings/Leaders.tsx'
import { useTopic } from '../session/use-topic.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Panel.tsx'
import { OwnAttempt } from './OwnAttempt.tsx'
import { t } from './text.ts'
import './daily.css'

// A day is a date and no instant. It is read as UTC both ways, so that the reader's zone cannot shift it.
const dayLength = 86_400_000
const daysAfter = (day: string, count: number) =>
  new Date(Date.parse(day) + count * dayLength).toISOString().slice(0, 10)
const formatDay = (day: string) =>
  new Intl.DateTimeFormat(locale(), { dateStyle: 'medium', timeZone: 'UTC' }).format(Date.parse(day))

function DayChoice({ deal: { day, today } }: { deal: DailyDeal }) {
  const [, setSearch] = useSearchParams()
  const show = (other: string) => setSearch(other === today ? {} : { day: other }, { replace: true })
  return (
    <div className="day-choice">
      <Button small onClick={() => show(daysAfter(day, -1))}>
        {t('earlier')}
      </Button>
      <h2>{day === today ? t('today') : formatDay(day)}</h2>
      <Button small aria-disabled={day === today} onClick={() => day === today || show(daysAfter(day, 1))}>
        {t('later')}
      </Button>
    </div>
  )
}

function Day({ game, day }: { game: string; day: string | undefined }) {
  const [turned, setTurned] = useState({ day, page: 1 })
  const page = turned.day === day ? turned.page : 1
  const path = `/api/daily?game=${game}&page=${page}${day ? `&day=${day}` : ''}`
  const read = useApi(path, dailyDeal, { keepPreviousData: true })
  useTopic('daily')

  const untilNext = read.data && read.data.nextAt - read.data.serverTime
  useEffect(() => {
    const timer = untilNext === undefined ? undefined : setTimeout(() => refreshApi('/api/daily'), untilNext)
    return () => clearTimeout(timer)
  }, [untilNext])

  return (
    <Loaded from={read}>
      {(deal) => (
        <div className="daily">
          <section className="panel stack">
            <DayChoice deal={deal} />
            <OwnAttempt game={game} deal={deal} />
            <p className="soft">{t('next', { time: formatInstant(deal.nextAt) })}</p>
          </section>
          <Panel title={t('standings')}>
            {deal.items.length === 0 ? (
              <p className="soft">{t('empty')}</p>
            ) : (
              <Leaders
                headings={[t('place'), t('player'), t('score')]}
                rows={deal.items.map((row) => ({ ...row, rank: row.place, figures: [row.score] }))}
              />
            )}
            <Pager page={page} more={deal.more} onTurn={(next) => setTurned({ day, page: next })} />
          </Panel>
        </div>
      )}
    </Loaded>
  )
}

export function DailyPage() {
  const { id, oneHand } = useChosenGame()
  const day = dailyQuery.shape.day.safeParse(useSearchParams()[0].get('day')).data
  return (
    <Page title={shared('dailyDeal')}>
      <p className="soft">{t('intro')}</p>
      <GameChoice />
      {oneHand ? <Day key={id} game={id} day={day} /> : <p>{t('none')}</p>}
    </Page>
  )
}
