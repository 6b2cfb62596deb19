import { type FindingCode, findings } from '@seatkeeper/api/admin'

export const en = {
  title: 'Health',
  tabs: { checks: 'Checks', backups: 'Backups', webhooks: 'Webhooks' },
  again: 'Check again',
  allWell: 'Nothing wrong was found.',
  troubles_one: 'One thing needs your attention.',
  troubles_other: '{{count}} things need your attention.',
  remedy: 'What to do:',
  levels: { failure: 'Failure', warning: 'Warning', note: 'Note', ok: 'Good' },
  checks: {
    server: 'Server',
    address: 'Public address',
    proxy: 'Proxy',
    websocket: 'WebSocket',
    disk: 'Disk',
    clock: 'Clock',
    backup: 'Backup',
    key: 'Key',
  },
  findings: Object.fromEntries(
    Object.entries(findings).map(([code, { says, remedy }]) => [code, { says, remedy }]),
  ) as Record<FindingCode, { says: string; remedy: string }>,
}
