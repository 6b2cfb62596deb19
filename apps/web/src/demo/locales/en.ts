export const en = {
  mark: 'Demo',
  about: 'This is a demo: the other players are simulated, and the limits are shortened.',
  tryIt: 'Take a seat, close the tab for half a minute, and come back to see what happens.',
  seatMe: 'Seat me in ranked',
  timeline: 'See its timeline in the console',
}
