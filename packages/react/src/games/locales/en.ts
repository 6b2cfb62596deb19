export const en = {
  bot: { a: 'Robin', b: 'Wren', c: 'Finch', d: 'Lark' },
  anyBot: 'Bot',
}
