export const en = {
  notFound: 'There is no such page',
  broken: 'This page could not be shown',
  brokenHint: 'Check your network, then reload. Any seat that you have is held meanwhile.',
  cannotStart: 'Seatkeeper cannot start',
}
