export const en = {
  players: 'Players at this table',
  invite: 'Invite to a table',
  invited: '{{name}} is invited.',
  inviteHint: 'You can invite someone once you have played a match together.',
  block: 'Block',
  unblock: 'Unblock',
  blocked: '{{name}} is blocked.',
  unblocked: '{{name}} is no longer blocked.',
  blockHint:
    'A block means no chat, no invitations and no casual table together. They are not told. Ranked matches and tournaments may still seat you together.',
  blocks: 'Blocked players',
  blockCount: 'You have blocked {{blocked}}, of at most {{limit}}.',
  privacy: 'Being seen',
  hide: 'Do not show me as online',
  hideHint:
    'Your name is left out of the lobby’s lists, and your page does not say where you play. Those who sit at your table, or watch it, still see it.',
}
