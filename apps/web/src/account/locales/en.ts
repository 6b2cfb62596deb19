export const en = {
  name: 'Name',
  password: 'Password',
  passwordHint: 'At least {{min}} characters. A lost password cannot be recovered.',
  register: {
    title: 'Register',
    why: 'Keep your matches, play ranked, and come back from any device. Your history as a guest stays yours.',
    submit: 'Register',
    done: 'You are registered as {{name}}.',
    other: 'Already registered? Log in',
  },
  logIn: {
    title: 'Log in',
    why: 'Matches that you played here as a guest stay with the guest. To keep them, register instead.',
    submit: 'Log in',
    done: 'Welcome back, {{name}}.',
    other: 'New here? Register',
  },
  title: 'Account',
  loggedInAs: 'You are logged in as {{name}}.',
  guest: 'You are playing as the guest {{name}}, in this browser only.',
  logOut: 'Log out',
  loggedOut: 'You are logged out.',
  change: {
    title: 'Change password',
    current: 'Current password',
    next: 'New password',
    done: 'Your password is changed, and your other devices are logged out.',
  },
  wrongPassword: 'That is not your password.',
  data: {
    title: 'Your data',
    contents: 'One JSON file with your account, matches, ratings, absences and penalties.',
    export: 'Export my data',
  },
  erase: {
    title: 'Delete account',
    effect:
      'This erases your name, rating and record for good. Other players will see “Deleted player” in their matches.',
    confirm: 'Delete for good',
    done: 'Your account is deleted.',
  },
}
