export const en = {
  title: 'Notifications',
  offer:
    'Looking elsewhere? This device can tell you when it is your turn, your seat is at risk, or your tournament is called.',
  on: 'This device tells you when it is your turn, your seat is at risk, or your tournament is called.',
  blocked: 'Your browser blocks notifications from this club. You can allow them in its site settings.',
  failed: 'Notifications could not be changed. The browser’s push service may be out of reach, or switched off.',
  turnOn: 'Notify me',
  turnOff: 'Stop notifications',
  decline: 'No thanks',
}
