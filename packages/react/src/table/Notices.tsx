import type { Action } from '@seatkeeper/protocol'
import { hostSeat, isPlayer, playerAt } from '@seatkeeper/table'
import { useClient, type View } from '../connection/hooks.ts'
import { useClocks } from '../match/hooks.ts'
import { formatCountdown } from '../text/format.ts'
import { Button } from '../ui/Button.tsx'
import { t } from './text.ts'

function Notice({ text, actions }: { text: string; actions: [label: string, action: Action][] }) {
  const { act } = useClient()
  return (
    <div className="panel row spread">
      <p>{text}</p>
      <div className="row">
        {actions.map(([label, action], index) => (
          <Button key={label} small tone={index === 0 ? 'primary' : 'plain'} onClick={() => act(action)}>
            {label}
          </Button>
        ))}
      </div>
    </div>
  )
}

function Autoplay({ seat }: { seat: number }) {
  const left = useClocks()[seat]?.away
  const text = left === undefined ? t('autoplay') : t('autoplayFor', { left: formatCountdown(left) })
  return <Notice text={text} actions={[[t('imBack'), { type: 'autoplay', on: false }]]} />
}

/** A bot's that nobody has been promised. Only failing that, one whose player could still take it back. */
function seatToGive({ seats, knocks }: View['board']): number | undefined {
  const promised = knocks.flatMap(({ answer }) => (typeof answer === 'object' ? answer.seat : []))
  const free = [...seats.keys()].filter((seat) => !isPlayer(seats[seat]))
  const unpromised = free.filter((seat) => !promised.includes(seat))
  return unpromised.find((seat) => seats[seat]?.kind === 'bot') ?? unpromised[0] ?? free[0]
}

/** What the player may have to act on. Each is read from the view, so a reload shows it again. */
export function Notices({ view: { board, you, recap } }: { view: View }) {
  const recapped = recap.length > 0 && <p className="soft">{t('recap', { count: recap.length })}</p>
  const human = playerAt(board, you ?? -1)
  if (!human || you === null || board.phase.kind === 'ended') return recapped
  const seat = seatToGive(board)
  const knocks = you === hostSeat(board) ? board.knocks.filter(({ answer }) => answer === 'pending') : []
  return (
    <>
      {recapped}
      {human.autoplaySince !== null && <Autoplay seat={you} />}
      {board.clock.pause && <Notice text={t('paused')} actions={[[t('resume'), { type: 'resume' }]]} />}
      {board.phase.kind === 'between' && !human.ready && (
        <Notice text={t('handOver')} actions={[[t('nextHand'), { type: 'ready', ready: true }]]} />
      )}
      {seat !== undefined &&
        knocks.map(({ account, name }) => (
          <Notice
            key={account}
            text={t('knock', { name })}
            actions={[
              [t('admit'), { type: 'admit', account, seat }],
              [t('decline'), { type: 'decline', account }],
            ]}
          />
        ))}
    </>
  )
}
