import type { QueueMode } from '@seatkeeper/api'
import { CardFace } from '@seatkeeper/cards/react'
import { useSnapshot } from '@seatkeeper/react'
import { titleOf } from '@seatkeeper/react/games'
import { Button, Icon, Part, useStore } from '@seatkeeper/react/ui'
import { Suspense, useState } from 'react'
import { Link } from 'wouter'
import { Welcome } from '../club/ClubNews.tsx'
import { DemoInvitation } from '../demo/DemoInvitation.tsx'
import { Notices } from '../discipline/Notices.tsx'
import { inLobby, useChosenGame } from '../games/catalogue.ts'
import { GameChoice } from '../games/GameChoice.tsx'
import { GuideOffer } from '../games/GuideLink.tsx'
import { HowToPlay } from '../games/HowToPlay.tsx'
import { t as shared } from '../i18n/shared-text.ts'
import { Page } from '../page/Page.tsx'
import { NewRecoveryCode } from '../recovery-code/NewRecoveryCode.tsx'
import { ticketState, useNotice } from '../session/client.ts'
import { useRequest } from '../session/use-request.ts'
import { onDemand } from '../ui/on-demand.ts'
import { toast } from '../ui/toast.ts'
import { JoinByCode } from './JoinByCode.tsx'
import { OwnName } from './OwnName.tsx'
import { PlayWithBots } from './PlayWithBots.tsx'
import { Queue } from './Queue.tsx'
import { t } from './text.ts'
import { WayToPlay } from './WayToPlay.tsx'
import './lobby.css'

const RankedDialog = onDemand(async () => (await import('../ranked/RankedDialog.tsx')).RankedDialog)
const LobbyOverview = onDemand(async () => (await import('../lobby-overview/LobbyOverview.tsx')).LobbyOverview)

export function Lobby() {
  const game = useChosenGame()
  const ticket = useStore(ticketState)
  const { send } = useRequest()
  const isConnected = useSnapshot().state === 'connected'
  const [open, setOpen] = useState<'rules' | 'ranked'>()
  const close = () => setOpen(undefined)
  const [waiting, setWaiting] = useState<number>()

  useNotice((notice) => {
    if (notice.type === 'queue') setWaiting(notice.waiting)
    if (notice.type === 'queue_closed') toast(t('queueClosed'))
  })

  function queue(mode: QueueMode, id = game.id) {
    close()
    setWaiting(undefined)
    send({ type: 'join_queue', mode, game: id })
  }

  if (ticket.kind === 'held') return <Queue mode={ticket.mode} waiting={waiting} />
  return (
    <Page>
      {ticket.kind === 'lost' && (
        <div className="panel row spread" role="alert">
          <p>{t('ticketLost')}</p>
          <Button tone="primary" onClick={() => queue(ticket.mode, ticket.game)}>
            {t('queueAgain')}
          </Button>
        </div>
      )}
      <Notices />
      <NewRecoveryCode />
      <DemoInvitation onQueue={() => queue('ranked')} />
      <div className="lobby">
        <section className="welcome">
          <div className="showpiece">
            {inLobby(game)?.cards.map((card, index) => (
              <div key={card} style={{ '--offset': index - 2 }}>
                <CardFace card={card} />
              </div>
            ))}
          </div>
          <h1>{t('headline', { game: titleOf(game) })}</h1>
          <p className="soft">{t('promise')}</p>
          <Welcome />
          <div className="guide-offer">
            <GuideOffer game={game} />
          </div>
        </section>
        <section className="panel ways">
          <OwnName />
          <GameChoice />
          <WayToPlay
            primary
            icon="bolt"
            label={t('quickPlay')}
            hint={t('quickPlayHint')}
            onClick={() => queue('casual')}
          />
          <PlayWithBots
            game={game}
            onClick={() => send({ type: 'create_table', game: game.id, withBots: true, allowsTakeBacks: true })}
          />
          <WayToPlay
            icon="people"
            label={t('createTable')}
            hint={t('createTableHint')}
            onClick={() => send({ type: 'create_table', game: game.id, withBots: false, allowsTakeBacks: true })}
          />
          <WayToPlay
            icon="trophy"
            label={t('ranked')}
            hint={t('rankedHint')}
            aria-haspopup="dialog"
            onClick={() => setOpen('ranked')}
          />
          {game.oneHand && (
            <Link href="/daily" className="button plain">
              <Icon name="calendar" />
              {shared('dailyDeal')}
            </Link>
          )}
          <JoinByCode />
          <Button tone="quiet" onClick={() => setOpen('rules')}>
            <Icon name="help" />
            {shared('howToPlay')}
          </Button>
        </section>
        <div className="stack goings-on">
          <Part retryOn={isConnected}>
            <Suspense>
              <LobbyOverview game={game.id} />
            </Suspense>
          </Part>
        </div>
      </div>
      {open === 'rules' && <HowToPlay game={game} onClose={close} />}
      <Suspense>{open === 'ranked' && <RankedDialog onQueue={() => queue('ranked')} onClose={close} />}</Suspense>
    </Page>
  )
}
