import { hasTarget } from '@seatkeeper/api'
import { pageQuery } from '@seatkeeper/api/accounts'
import { call, refreshApi, useSubmit } from '@seatkeeper/api/react'
import { advancingOf, entry, heatsOnPage, type OwnEntry, type Standings } from '@seatkeeper/api/tournaments'
import { Button, Pager } from '@seatkeeper/react/ui'
import { Link, useParams, useSearchParams } from 'wouter'
import { gameWithId, titleOfGame } from '../games/catalogue.ts'
import { explain } from '../i18n/shared-text.ts'
import { NotificationsIfAny } from '../installed/NotificationsIfAny.tsx'
import { Page } from '../page/Page.tsx'
import { ModeLimits } from '../ranked/ModeLimits.tsx'
import { useMe } from '../session/me.ts'
import { useTopic } from '../session/use-topic.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { HeatCard } from './HeatCard.tsx'
import { PlannedStart } from './PlannedStart.tsx'
import { t } from './text.ts'
import { tournamentsPath, useOwnEntry, useStandings } from './use-tournaments.ts'
import './tournaments.css'

function SignUp({ tournament: { id, game, status }, own }: { tournament: Standings; own: OwnEntry }) {
  const me = useMe()
  const { entered, withdrawn, heats } = own
  const { busy, refusal, onSubmit } = useSubmit(
    () => call('POST', `${tournamentsPath}/${id}/entry`, entry, { entered: !entered }),
    () => refreshApi(tournamentsPath),
  )
  if (status === 'running') {
    const isOut = heats.some(({ outcome }) => outcome && outcome !== 'advanced')
    if (!entered || isOut) return null
    if (withdrawn) return <p role="status">{t('withdrawn')}</p>
    return (
      <form className="row" onSubmit={onSubmit}>
        <Button type="submit" tone="danger" aria-disabled={busy}>
          {t('withdraw')}
        </Button>
        <p className={refusal ? 'problem' : 'soft'}>{refusal ? explain(refusal) : t('withdrawHint')}</p>
      </form>
    )
  }
  return (
    <form className="panel stack" onSubmit={onSubmit}>
      <p>{t('rules', { count: advancingOf(gameWithId(game)?.seats ?? 0) })}</p>
      <ModeLimits mode="tournament" />
      <div className="row">
        {me.registered ? (
          <Button type="submit" tone={entered ? 'plain' : 'primary'} aria-disabled={busy}>
            {t(entered ? 'withdraw' : 'signUp')}
          </Button>
        ) : (
          <Link href="/register">{t('registerFirst')}</Link>
        )}
        <p role="status" className={refusal && 'problem'}>
          {refusal ? explain(refusal) : entered && t('stayNear')}
        </p>
      </div>
      {entered && <NotificationsIfAny part="offer" />}
    </form>
  )
}

export function TournamentPage() {
  const { id = '' } = useParams()
  const own = useOwnEntry(id)
  const [search, setSearch] = useSearchParams()
  // An entrant who is still in starts on the page of their own table.
  const latest = own.data?.heats.at(-1)
  const ownPage = latest && (latest.outcome ?? 'advanced') === 'advanced' ? Math.ceil(latest.number / heatsOnPage) : 1
  const page = pageQuery.safeParse({ page: search.get('page') }).data?.page ?? ownPage
  const read = useStandings(id, page)
  useTopic('tournaments')
  return (
    <Page title={read.data?.name ?? t('title')}>
      <Loaded from={read}>
        {(tournament) => (
          <>
            <p className="row">
              <span className="badge">{t(`status.${tournament.status}`)}</span>
              <span className="soft">{titleOfGame(tournament.game)}</span>
              {hasTarget(gameWithId(tournament.game)) && (
                <span className="soft">{t('target', { target: tournament.targetScore })}</span>
              )}
              <PlannedStart {...tournament} />
              {tournament.winner && <b>{t('winner', tournament.winner)}</b>}
              <Link href={`/tournaments/${id}/projector`}>{t('projector')}</Link>
            </p>
            {['open', 'running'].includes(tournament.status) && (
              <Loaded from={own}>{(part) => <SignUp tournament={tournament} own={part} />}</Loaded>
            )}
            <div className="heats">
              {tournament.heats
                .toSorted((a, b) => b.round - a.round)
                .map((heat) => (
                  <HeatCard key={`${heat.round} ${heat.number}`} heat={heat} />
                ))}
            </div>
            <h2>{t('entrantCount', { count: tournament.entrantCount })}</h2>
            <p className="row">
              {tournament.entrants.map(({ id, name }) => (
                <bdi key={id} className="badge">
                  {name}
                </bdi>
              ))}
            </p>
            <Pager page={page} more={tournament.more} onTurn={(next) => setSearch({ page: String(next) })} />
          </>
        )}
      </Loaded>
    </Page>
  )
}
