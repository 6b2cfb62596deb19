export const en = {
  title: 'Seasons',
  season: 'Season',
  none: 'The club has no season yet.',
  states: { coming: 'To come', current: 'Under way', past: 'Over' },
  empty: 'No tournament of this game has finished in this season.',
  rule: 'Each tournament that finishes in the season gives you a point for playing, and one for each entrant placed below you. Equal points are parted by tournaments won.',
  rank: 'Rank',
  player: 'Player',
  points: 'Points',
  wins: 'Won',
}
