import type { LiveParts, MatchView } from '@seatkeeper/react/games'
import { Dialog, IconButton } from '@seatkeeper/react/ui'
import type { Human } from '@seatkeeper/table'
import { useState } from 'react'
import { ChatButton } from '../chat/ChatButton.tsx'
import { rulesAt } from '../games/catalogue.ts'
import { HowToPlay } from '../games/HowToPlay.tsx'
import { useGameUi } from '../games/use-game-ui.ts'
import { PreferencesDialog } from '../preferences/PreferencesDialog.tsx'
import { Invite } from '../room/Invite.tsx'
import { RemoveDialog } from '../room/RemoveDialog.tsx'
import { t as room } from '../room/text.ts'
import { ScoresButton } from '../scene/ScoresButton.tsx'
import { changePreferences, usePreferences } from '../session/preferences.ts'
import { LeaveDialog } from './LeaveDialog.tsx'
import { OnlookerCount } from './OnlookerCount.tsx'
import { TableMenu } from './TableMenu.tsx'
import { t } from './text.ts'

export function TableBar({ view, parts }: { view: MatchView; parts: LiveParts }) {
  const game = rulesAt(view)
  const hand = useGameUi(game).handNumber(view.game)
  const { sound } = usePreferences()
  const [open, setOpen] = useState<'menu' | 'rules' | 'preferences' | 'invite' | 'leave' | { remove: Human }>()
  const close = () => setOpen(undefined)
  const { code } = view.board
  return (
    <>
      <div className="hand-title">
        <h1>{t('handNumber', { hand })}</h1>
        {parts.status}
      </div>
      <div className="tools">
        <OnlookerCount />
        <ChatButton view={view} />
        {parts.tools}
        <ScoresButton view={view} />
        <IconButton
          icon={sound ? 'sound' : 'muted'}
          label={t(sound ? 'mute' : 'unmute')}
          onClick={() => changePreferences({ sound: !sound })}
        />
        <IconButton icon="menu" label={t('menu')} onClick={() => setOpen('menu')} />
      </div>
      {open === 'menu' && (
        <TableMenu view={view} onOpen={setOpen} onRemove={(remove) => setOpen({ remove })} onClose={close} />
      )}
      {open === 'rules' && <HowToPlay game={game} options={view.board.options} onClose={close} />}
      {open === 'preferences' && <PreferencesDialog onClose={close} />}
      {open === 'leave' && <LeaveDialog onClose={close} />}
      {typeof open === 'object' && <RemoveDialog player={open.remove} onClose={close} />}
      {open === 'invite' && code !== null && (
        <Dialog title={room('invite')} onClose={close}>
          <Invite code={code} />
        </Dialog>
      )}
    </>
  )
}
