export const en = {
  title: 'Reports',
  empty: 'No report is waiting.',
  states: { open: 'Open', dismissed: 'Dismissed', acted: 'Acted on' },
  causes: { abuse: 'Abuse', spam: 'Spam', name: 'Offensive name', cheating: 'Cheating' },
  about: 'Report about {{name}}',
  reporter: 'Reported by',
  note: 'Their note',
  chat: 'Chat at the table',
  noChat: 'Nothing had been said.',
  dismiss: 'Dismiss',
  dismissEffect: 'The report is closed. Nothing happens to {{name}}, who is not told of it.',
  dismissReasons: ['No rule was broken', 'Already dealt with', 'Not enough to go on'],
}
