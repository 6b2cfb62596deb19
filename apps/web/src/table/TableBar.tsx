import type { HeartsView } from '@seatkeeper/hearts'
import type { Human } from '@seatkeeper/table'
import { useState } from 'react'
import { SuitSign } from '../cards/Pip.tsx'
import { ChatButton } from '../chat/ChatButton.tsx'
import type { View } from '../connection/client.ts'
import { Invite } from '../room/Invite.tsx'
import { RemoveDialog } from '../room/RemoveDialog.tsx'
import { useRoomText } from '../room/text.ts'
import { HowToPlay } from '../rules/HowToPlay.tsx'
import { ScoreSheet } from '../scene/ScoreSheet.tsx'
import { useSceneText } from '../scene/text.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { IconButton } from '../ui/IconButton.tsx'
import { useStore } from '../ui/store.ts'
import { LastTrick } from './LastTrick.tsx'
import { LeaveDialog } from './LeaveDialog.tsx'
import { muted } from './sound.ts'
import { TableMenu } from './TableMenu.tsx'
import { useTableText } from './text.ts'

export function TableBar({ view, game }: { view: View; game: HeartsView }) {
  const t = useTableText()
  const scene = useSceneText()
  const room = useRoomText()
  const silent = useStore(muted)
  const [open, setOpen] = useState<'menu' | 'trick' | 'scores' | 'rules' | 'invite' | 'leave' | { remove: Human }>()
  const close = () => setOpen(undefined)
  const lastTrick = game.tricks.at(-1)
  const { code } = view.board
  if (open === 'trick' && !lastTrick) close()
  return (
    <>
      <div className="hand-title">
        <h1>{t('handNumber', { hand: game.handNumber })}</h1>
        <span className="soft">{t('target', { target: game.options.target })}</span>
        {game.heartsBroken && (
          <span className="broken" role="img" aria-label={t('heartsBroken')} title={t('heartsBroken')}>
            <SuitSign suit="H" />
          </span>
        )}
      </div>
      <div className="tools">
        <ChatButton view={view} />
        <IconButton icon="cards" label={t('lastTrick')} disabled={!lastTrick} onClick={() => setOpen('trick')} />
        <IconButton icon="sheet" label={scene('scores')} onClick={() => setOpen('scores')} />
        <IconButton
          icon={silent ? 'muted' : 'sound'}
          label={t(silent ? 'unmute' : 'mute')}
          onClick={() => muted.set(!silent)}
        />
        <IconButton icon="menu" label={t('menu')} onClick={() => setOpen('menu')} />
      </div>
      {open === 'menu' && (
        <TableMenu view={view} onOpen={setOpen} onRemove={(remove) => setOpen({ remove })} onClose={close} />
      )}
      {open === 'rules' && <HowToPlay options={game.options} onClose={close} />}
      {open === 'leave' && <LeaveDialog onClose={close} />}
      {typeof open === 'object' && <RemoveDialog player={open.remove} onClose={close} />}
      {open === 'trick' && lastTrick && (
        <Dialog title={t('lastTrick')} onClose={close}>
          <LastTrick view={view} trick={lastTrick} />
        </Dialog>
      )}
      {open === 'scores' && (
        <Dialog title={scene('scores')} onClose={close}>
          <ScoreSheet view={view} game={game} />
        </Dialog>
      )}
      {open === 'invite' && code !== null && (
        <Dialog title={room('invite')} onClose={close}>
          <Invite code={code} />
        </Dialog>
      )}
    </>
  )
}
