export const en = {
  label: 'Main',
  leaderboard: 'Leaderboard',
  tournaments: 'Tournaments',
  profile: 'Profile',
  account: 'Account',
  logIn: 'Log in',
  register: 'Register',
}
