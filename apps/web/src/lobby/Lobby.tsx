import type { Card } from '@seatkeeper/hearts'
import type { QueueMode } from '@seatkeeper/protocol'
import { useState } from 'react'
import { Page } from '../app/Page.tsx'
import { CardFace } from '../cards/CardFace.tsx'
import { useClientEvent, useSnapshot } from '../connection/client.ts'
import { useRequest } from '../connection/use-request.ts'
import { DemoInvitation } from '../demo/DemoInvitation.tsx'
import { Notices } from '../discipline/Notices.tsx'
import { RankedDialog } from '../ranked/RankedDialog.tsx'
import { HowToPlay } from '../rules/HowToPlay.tsx'
import { useRulesText } from '../rules/text.ts'
import { Button } from '../ui/Button.tsx'
import { Icon } from '../ui/Icon.tsx'
import { toast } from '../ui/toast.ts'
import { JoinByCode } from './JoinByCode.tsx'
import { OwnName } from './OwnName.tsx'
import { Queue } from './Queue.tsx'
import { useLobbyText } from './text.ts'
import { WayToPlay } from './WayToPlay.tsx'
import './lobby.css'

const showpiece: Card[] = ['TH', 'JD', 'QS', 'KH', 'AH']

export function Lobby() {
  const t = useLobbyText()
  const rules = useRulesText()
  const { queued } = useSnapshot()
  const { send } = useRequest()
  const [open, setOpen] = useState<'rules' | 'ranked'>()
  const close = () => setOpen(undefined)
  const [lostTicket, setLostTicket] = useState<QueueMode>()
  const [waiting, setWaiting] = useState<number>()

  useClientEvent((event) => {
    if (event.type === 'ticket_lost') setLostTicket(event.mode)
    if (event.type !== 'notice') return
    if (event.notice.type === 'queue') setWaiting(event.notice.waiting)
    if (event.notice.type === 'queue_closed') toast(t('queueClosed'))
  })

  function queue(mode: QueueMode) {
    close()
    setLostTicket(undefined)
    setWaiting(undefined)
    send({ type: 'join_queue', mode })
  }

  if (queued) return <Queue mode={queued} waiting={waiting} />
  return (
    <Page>
      {lostTicket && (
        <div className="panel row spread" role="alert">
          <p>{t('ticketLost')}</p>
          <Button tone="primary" onClick={() => queue(lostTicket)}>
            {t('queueAgain')}
          </Button>
        </div>
      )}
      <Notices />
      <DemoInvitation onQueue={() => queue('ranked')} />
      <div className="lobby">
        <section className="welcome">
          <div className="showpiece">
            {showpiece.map((card, index) => (
              <div key={card} style={{ '--offset': index - 2 }}>
                <CardFace card={card} />
              </div>
            ))}
          </div>
          <h1>{t('headline')}</h1>
          <p className="soft">{t('promise')}</p>
        </section>
        <section className="panel ways">
          <OwnName />
          <WayToPlay
            primary
            icon="bolt"
            label={t('quickPlay')}
            hint={t('quickPlayHint')}
            onClick={() => queue('casual')}
          />
          <WayToPlay
            icon="bot"
            label={t('withBots')}
            hint={t('withBotsHint')}
            onClick={() => send({ type: 'create_table', withBots: true })}
          />
          <WayToPlay
            icon="people"
            label={t('createTable')}
            hint={t('createTableHint')}
            onClick={() => send({ type: 'create_table', withBots: false })}
          />
          <WayToPlay icon="trophy" label={t('ranked')} hint={t('rankedHint')} onClick={() => setOpen('ranked')} />
          <JoinByCode />
          <Button tone="quiet" onClick={() => setOpen('rules')}>
            <Icon name="help" />
            {rules('title')}
          </Button>
        </section>
      </div>
      {open === 'rules' && <HowToPlay onClose={close} />}
      {open === 'ranked' && <RankedDialog onQueue={() => queue('ranked')} onClose={close} />}
    </Page>
  )
}
