export const en = {
  bot: { a: 'Robin', b: 'Wren', c: 'Finch', d: 'Lark', e: 'Swift', f: 'Heron' },
  anyBot: 'Bot',
  sheet: { title: 'Score sheet', you: 'You', hand: 'Hand', total: 'Total', noHands: 'No hand has been scored yet.' },
}
