export const en = {
  bot: { a: 'Robin', b: 'Wren', c: 'Finch', d: 'Lark' },
  anyBot: 'Bot',
  sheet: { title: 'Score sheet', you: 'You', hand: 'Hand', total: 'Total', noHands: 'No hand has been scored yet.' },
}
