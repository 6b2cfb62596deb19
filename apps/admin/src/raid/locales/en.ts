export const en = {
  start: 'Raid mode',
  lasts: 'It ends by itself after',
  age: 'An account is new if it is younger than',
  effect:
    'For {{lasts}}, accounts from the last {{age}}, and any made meanwhile, cannot chat, queue, invite or use listed tables. They are told why, and until when. Bots and tables by code stay open.',
  reasons: ['A wave of abusive new accounts', 'Spam in chat'],
  on: 'Raid mode is on until {{until}}',
  held: 'Accounts made since {{since}} cannot chat, queue, invite or use listed tables.',
  end: 'End raid mode',
  endEffect: 'New accounts can chat and queue again at once.',
  endReasons: ['The raid is over', 'Switched on in error'],
}
