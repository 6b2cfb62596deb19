export const en = {
  bot: { a: 'Robin', b: 'Wren', c: 'Finch', d: 'Lark', e: 'Swift', f: 'Heron' },
  anyBot: 'Bot',
  ahead: { dropped: 'Your choice was not played. {{why}}', interrupted: 'The connection dropped.' },
  sheet: { title: 'Score sheet', you: 'You', hand: 'Hand', total: 'Total', noHands: 'No hand has been scored yet.' },
}
