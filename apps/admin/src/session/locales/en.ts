export const en = {
  logInTitle: 'Log in to the console',
  logIn: 'Log in',
  noCookies: 'This browser blocks cookies, and a login needs one. Allow them for this site.',
  lost: 'Lost your password? Ask an admin for a reset link, or run this on the server:',
  lostPhone: 'Lost your phone and your codes? Ask an admin for a reset link, or run this on the server:',
  joinTitle: 'Join the staff',
  joinAs: 'This link works once, and gives the role: {{role}}.',
  recovery: 'Choose a new name to create an admin, or give your old one to replace its password.',
  resetTitle: 'Choose a new password',
  join: 'Save and log in',
}
