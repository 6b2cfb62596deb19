export const en = {
  title: 'Review',
  unavailable: 'This match cannot be reviewed',
  noCoach: 'This game has no reviews.',
  working: 'Trying your decisions out on many possible deals…',
  failed: 'The review could not be made. Check your network.',
  nothingToJudge: 'You made no choices of your own in this match, so there is nothing to review.',
  nothingStandsOut_one: 'Nothing stands out: your one choice was not clearly worse than the Hard bot’s. Well played.',
  nothingStandsOut_other:
    'Nothing stands out: none of your {{count}} choices was clearly worse than the Hard bot’s. Well played.',
  found_one: 'Choices looked at: {{judged}}. This one cost you most.',
  found_other: 'Choices looked at: {{judged}}. These {{count}} cost you most.',
  heading: 'Hand {{hand}} · {{decision}}',
  cost: 'Cost about {{loss}} ± {{error}} points',
  noise: 'Within the noise: {{loss}} ± {{error}} points',
  closeCall: 'Too close to call, so your move may be just as good.',
  made: 'Your move',
  advised: 'The bot’s move',
  why: 'Why the bot’s move? {{reason}}',
  leave: 'Leave the review',
  seeIt: 'See it in the replay',
  method:
    'The Hard bot knew only what you knew. Both moves were played out by bots on the same sampled deals, so a cost is an average, and not what happened in this match. The number after ± is how far off that average is likely to be.',
}
