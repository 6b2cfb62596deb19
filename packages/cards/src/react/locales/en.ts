export const en = {
  card: '{{rank}} of {{suit}}',
  suit: { C: 'clubs', D: 'diamonds', S: 'spades', H: 'hearts' },
  rank: { J: 'Jack', Q: 'Queen', K: 'King', A: 'Ace' },
  joker: { BJ: 'Black joker', RJ: 'Red joker' },
  jokerSign: { BJ: 'Joker', RJ: 'Joker★' },
}
