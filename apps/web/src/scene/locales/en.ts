export const en = {
  status: {
    bot: 'Bot',
    disconnected: 'Offline',
    standIn: 'Away: stand-in',
    autoplay: 'Autoplay',
    background: 'In another app',
    left: 'Left: stand-in',
    removed: 'Removed: stand-in',
  },
  latency: '{{latency}} ms',
  inMatch: 'Points in the match',
  inHand: 'Points this hand',
  secondsLeft: 'Seconds left',
  theirTurn: 'To play',
  scores: 'Score sheet',
}
