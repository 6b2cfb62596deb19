import type { Action } from '@seatkeeper/protocol'
import { useClient, type View } from '@seatkeeper/react'
import { Button, Dialog, Icon } from '@seatkeeper/react/ui'
import { type Human, hostSeat, isAlone, isChallenge, isPrivate, isUntimed, players } from '@seatkeeper/table'
import { t as shared } from '../i18n/shared-text.ts'
import { useHasLab } from '../lab/Lab.tsx'
import { LanguageSwitch } from '../page/LanguageSwitch.tsx'
import { TakeBack } from '../practice/TakeBack.tsx'
import { t as room } from '../room/text.ts'
import { labIsOpen } from '../session/lab-state.ts'
import { t } from './text.ts'

interface Props {
  view: View
  onOpen: (dialog: 'rules' | 'preferences' | 'invite' | 'leave') => void
  onRemove: (player: Human) => void
  onClose: () => void
}

export function TableMenu({ view, onOpen, onRemove, onClose }: Props) {
  const { board, you } = view
  const { act } = useClient()
  const hasLab = useHasLab(board.mode)
  const actAndClose = (action: Action) => () => {
    act(action)
    onClose()
  }
  function openLab(): void {
    onClose()
    labIsOpen.set(true)
  }
  const hosting = isPrivate(board) && hostSeat(board) === you
  const removable = hosting ? players(board).filter(({ seat }) => seat !== you) : []
  return (
    <Dialog title={t('menu')} onClose={onClose}>
      <div className="menu">
        <Button onClick={() => onOpen('rules')}>
          <Icon name="help" />
          {shared('howToPlay')}
        </Button>
        <Button onClick={() => onOpen('preferences')}>
          <Icon name="sliders" />
          {shared('preferences')}
        </Button>
        <LanguageSwitch tone="plain" />
        {!isChallenge(board) && (
          <Button onClick={actAndClose({ type: 'autoplay', on: true })}>
            <Icon name="bot" />
            {t('autoplay')}
          </Button>
        )}
        <TakeBack view={view} what="hand" onDone={onClose} />
        {isAlone(board) && isPrivate(board) && (
          <Button onClick={actAndClose({ type: 'timed', on: isUntimed(board) })}>
            <Icon name="clock" />
            {t(isUntimed(board) ? 'timedOn' : 'timedOff')}
          </Button>
        )}
        {isPrivate(board) && !board.clock.pause && (
          <Button onClick={actAndClose({ type: 'pause' })}>
            <Icon name="pause" />
            {t('pause')}
          </Button>
        )}
        {isPrivate(board) && (
          <Button onClick={() => onOpen('invite')}>
            <Icon name="people" />
            {room('invite')}
          </Button>
        )}
        {hosting && (
          <Button onClick={actAndClose({ type: 'allow_onlookers', on: !board.allowsOnlookers })}>
            <Icon name="eye" />
            {t(board.allowsOnlookers ? 'onlookersOff' : 'onlookersOn')}
          </Button>
        )}
        {hasLab && (
          <Button onClick={openLab}>
            <Icon name="flask" />
            {shared('lab')}
          </Button>
        )}
        {removable.map(({ human }) => (
          <Button key={human.account} onClick={() => onRemove(human)}>
            <Icon name="close" />
            {room('remove', { name: human.name })}
          </Button>
        ))}
      </div>
      <Button tone="danger" onClick={() => onOpen('leave')}>
        {t('leave')}
      </Button>
    </Dialog>
  )
}
