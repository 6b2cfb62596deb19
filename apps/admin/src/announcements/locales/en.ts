export const en = {
  title: 'Announcements',
  empty: 'Nothing has been announced.',
  announce: 'Announce',
  message: 'Message',
  effect: 'Everyone who is online sees this at once, in the lobby or at a table. Those who come later do not.',
  reasons: ['Planned maintenance', 'An incident', 'An event'],
  sent: 'Announced.',
}
