export const en = {
  label: 'Main', ranked: 'Ranked', rankedHint: 'Four registered players, for a rating', leaderboard: 'Leaderboard', profile: 'Profile', account: 'Account', logIn: 'Log in', register: 'Register',
}
