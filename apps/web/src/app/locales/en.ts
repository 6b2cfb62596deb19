export const en = {
  notFound: 'There is no such page',
  cannotStart: 'Seatkeeper cannot start',
}
