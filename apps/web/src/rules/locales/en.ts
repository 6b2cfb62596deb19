export const en = {
  title: 'How to play',
  goal: 'Take as few points as you can. When someone reaches {{target}}, the lowest score wins.',
  heart: 'Each heart is 1 point.',
  queen: 'The queen of spades is 13.',
  jack: 'The jack of diamonds takes 10 off.',
  passing: 'Before a hand, pass three cards: left, then across, then right. Every fourth hand has no pass.',
  tricks:
    'The two of clubs leads first. Follow suit if you can. The highest card of the suit led takes the trick, and leads the next.',
  breaking: 'No points may fall on the first trick, and hearts cannot be led until one has been played.',
  queenBreaks: 'The queen of spades breaks hearts too.',
  moon: 'Take every heart and the queen to shoot the moon: you score nothing, and the others 26 each.',
  away: 'If your connection drops, your seat is held and a stand-in plays until you are back.',
}
