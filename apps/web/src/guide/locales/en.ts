export const en = {
  title: 'Guided hand',
  leave: 'Leave the guided hand',
  goOn: 'Go on',
  meanwhile: 'Play on: there is no clock. Each new rule appears here as it comes up.',
  done: 'That is a whole hand',
  none: 'There is no guided hand for that game',
}
