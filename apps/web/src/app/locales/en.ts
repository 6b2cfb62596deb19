export const en = {
  notFound: 'There is no such page',
  broken: 'This page could not be shown',
  cannotStart: 'Seatkeeper cannot start',
}
