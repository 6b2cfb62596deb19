import { Anchor, Badge } from '@mantine/core'
import type { Player } from '@seatkeeper/api/admin'
import { basePath } from '@seatkeeper/api/react'
import type { Instant } from '@seatkeeper/protocol'
import { Link } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { dateTime } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import type { Search } from './address.ts'

export function To({ path, search, children }: { path: string; search?: Search; children: ReactNode }) {
  return (
    <Anchor
      renderRoot={(props) => <Link to={path} search={search} {...props} />}
      inherit
      fw={500}
      underline="always"
      style={{ textDecorationColor: '#b0dfca' }}
    >
      {children}
    </Anchor>
  )
}

export const PlayerLink = ({ player }: { player: Player }) => (
  <To path={`/players/${player.id}`}>
    <bdi className="nowrap">{player.name}</bdi>
  </To>
)

export const RoomLink = ({ id }: { id: string }) => <To path={`/rooms/${id}`}>{id.slice(0, 8)}</To>

/** The players' app draws it, with the staff login. */
export const ReplayLink = ({ id }: { id: string }) => (
  <Anchor href={`${basePath}/replays/${id}?as=staff`} target="_blank" inherit fw={500} underline="always">
    {words('replay')}
  </Anchor>
)

export const TimelineLink = ({ id }: { id: string }) => <To path={`/abandons/${id}`}>{words('timeline')}</To>

export function When({ at }: { at: Date | Instant | null }) {
  if (at === null) return '—'
  return (
    <time dateTime={new Date(at).toISOString()} className="nowrap">
      {dateTime(at)}
    </time>
  )
}

export const Typed = ({ children }: { children: ReactNode }) => <span className="typed">{children}</span>

const tones = { good: 'felt', bad: 'red', wary: 'yellow', info: 'blue', plain: 'gray' }
export type Tone = keyof typeof tones

export const Tag = ({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }) => (
  <Badge color={tones[tone]} component="span">
    {children}
  </Badge>
)

/** A match's mode, marked if something was taken back in it. */
export const ModeOfMatch = ({ mode, practice }: { mode: string; practice: boolean }) => (
  <>
    {mode} {practice && <Tag>{words('practice')}</Tag>}
  </>
)
