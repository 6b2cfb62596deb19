export const en = {
  title: 'Bots and rules',
  remembered: 'Kept with your account, for every match of {{game}} against bots.',
  houseRules: 'House rules',
}
