/** Shortened, so that a whole story of drop, abandon and appeal takes under a minute. */
export const demoSettings = {
  heartbeat: { interval: '2s', timeout: '5s' },
  presence: { backgroundAllowance: '20s' },
  standIn: { after: '3s', think: '600ms' },
  modes: {
    casual: { decision: '15s', disconnection: '25s', total: '45s' },
    ranked: { decision: '15s', disconnection: '20s', total: '40s', ban: '1m' },
  },
  table: { nextHand: '5s' },
  // So wide that a newcomer is matched with whoever waits.
  lobby: { targetScore: 40, quickPlayWait: '3s', rankedRange: 5000 },
  console: { demo: true, statisticsEvery: '10s' },
}
