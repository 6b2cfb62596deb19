export const en = {
  mark: 'Practice',
  explained: 'Something was taken back, so this match counts for no statistic.',
  move: 'Take back',
  hand: 'Play the same deal again',
  firstTitle: 'Make this a practice match?',
  first: 'Once you take something back, the match is marked as practice and counts for no statistic.',
}
