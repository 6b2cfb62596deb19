import type { Role } from '@seatkeeper/api/admin'
import {
  type Icon,
  IconBook2,
  IconCards,
  IconChartLine,
  IconDoorExit,
  IconGavel,
  IconHeartbeat,
  IconHistory,
  IconInbox,
  IconServer,
  IconSettings,
  IconShieldLock,
  IconSpeakerphone,
  IconTicket,
  IconTrophy,
  IconUserCircle,
  IconUsers,
} from '@tabler/icons-react'
import type { RouteComponent } from '@tanstack/react-router'
import type { ComponentType } from 'react'
import { AbandonPage } from '../abandons/AbandonPage.tsx'
import { Abandons } from '../abandons/Abandons.tsx'
import { Announcements } from '../announcements/Announcements.tsx'
import { AuditLog } from '../audit/AuditLog.tsx'
import { Drops } from '../drops/Drops.tsx'
import { Health } from '../health/Health.tsx'
import { Inbox, InboxCount } from '../inbox/Inbox.tsx'
import { Invitations } from '../invitations/Invitations.tsx'
import { Nodes } from '../nodes/Nodes.tsx'
import { Overview } from '../overview/Overview.tsx'
import { OwnAccount } from '../own-account/OwnAccount.tsx'
import { Penalties } from '../penalties/Penalties.tsx'
import { PlayerPage } from '../players/PlayerPage.tsx'
import { Players } from '../players/Players.tsx'
import { AbsencesPage } from '../players/records.tsx'
import { Policy } from '../policy/Policy.tsx'
import { RoomPage } from '../rooms/RoomPage.tsx'
import { Rooms } from '../rooms/Rooms.tsx'
import { SeasonPage } from '../seasons/SeasonPage.tsx'
import { Settings } from '../settings/Settings.tsx'
import { Staff } from '../staff/Staff.tsx'
import { TournamentPage } from '../tournaments/TournamentPage.tsx'
import { Tournaments } from '../tournaments/Tournaments.tsx'
import { t } from './text.ts'

export interface ConsolePage {
  path: string
  component: RouteComponent
  /** Its place in the navigation. */
  link?: { label: string; Icon: Icon; access?: Role; Count?: ComponentType }
}

const label = t.all('pages')

/** In the navigation's groups and order. A new page is one more line here. */
export const pages: Record<'moderation' | 'club' | 'server', ConsolePage[]> = {
  moderation: [
    { path: '/inbox', component: Inbox, link: { label: label.inbox, Icon: IconInbox, Count: InboxCount } },
    { path: '/rooms', component: Rooms, link: { label: label.rooms, Icon: IconCards } },
    { path: '/rooms/$id', component: RoomPage },
    { path: '/players', component: Players, link: { label: label.players, Icon: IconUsers } },
    { path: '/players/$id', component: PlayerPage },
    { path: '/abandons', component: Abandons, link: { label: label.abandons, Icon: IconDoorExit } },
    { path: '/abandons/$id', component: AbandonPage },
    { path: '/absences', component: AbsencesPage },
    { path: '/penalties', component: Penalties, link: { label: label.penalties, Icon: IconGavel } },
  ],
  club: [
    { path: '/', component: Overview, link: { label: label.overview, Icon: IconChartLine } },
    { path: '/drops', component: Drops },
    { path: '/tournaments', component: Tournaments, link: { label: label.tournaments, Icon: IconTrophy } },
    { path: '/tournaments/$id', component: TournamentPage },
    { path: '/seasons/$id', component: SeasonPage },
    { path: '/announcements', component: Announcements, link: { label: label.announcements, Icon: IconSpeakerphone } },
    { path: '/invitations', component: Invitations, link: { label: label.invitations, Icon: IconTicket } },
    { path: '/policy', component: Policy, link: { label: label.policy, Icon: IconBook2 } },
    { path: '/settings', component: Settings, link: { label: label.settings, Icon: IconSettings } },
  ],
  server: [
    { path: '/health', component: Health, link: { label: label.health, Icon: IconHeartbeat, access: 'admin' } },
    { path: '/nodes', component: Nodes, link: { label: label.nodes, Icon: IconServer } },
    { path: '/staff', component: Staff, link: { label: label.staff, Icon: IconShieldLock, access: 'admin' } },
    { path: '/audit', component: AuditLog, link: { label: label.audit, Icon: IconHistory } },
    { path: '/account', component: OwnAccount, link: { label: label.account, Icon: IconUserCircle } },
  ],
}
