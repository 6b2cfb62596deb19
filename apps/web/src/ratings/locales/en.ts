export const en = {
  title: 'Leaderboard',
  rank: 'Rank',
  player: 'Player',
  rating: 'Rating',
  matches: 'Matches',
  you: 'You',
  empty: 'Nobody has finished a ranked match yet.',
  yours: 'You are number {{rank}}, with a rating of {{rating}}.',
  unlisted: 'Finish a ranked match to be listed.',
  afterMatch: 'Your rating is now {{rating}}',
  unrated: 'This match was not rated for you.',
  chart: 'Your rating went from {{first}} to {{last}}. Its lowest was {{low}}, and its highest {{high}}.',
}
