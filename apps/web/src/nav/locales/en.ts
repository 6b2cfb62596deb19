export const en = {
  label: 'Main',
  leaderboard: 'Leaderboard',
  profile: 'Profile',
  account: 'Account',
  logIn: 'Log in',
  register: 'Register',
}
