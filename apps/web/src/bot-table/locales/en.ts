export const en = {
  title: 'Bots’ level and rules',
  remembered: 'Kept with your account, for every match of {{game}} against bots.',
  on: '{{option}}: yes',
  off: '{{option}}: no',
}
