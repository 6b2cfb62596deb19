import type { WhyTurnedAway } from '@seatkeeper/protocol'

export const en = {
  watching: 'Watching',
  stop: 'Stop watching',
  notStarted: 'The match has not started yet',
  startsHere: 'It will appear here when the cards are dealt.',
  behind: 'Reconnecting. The table may have moved on.',
  cannotWatch: 'This table cannot be watched',
  why: {
    no_such_table: 'There is no such table, or it ended too long ago.',
    private: 'It is a private table, and its host does not let others watch.',
    full: 'It has as many onlookers as it can take.',
    seated: 'You play at this table.',
    waiting: 'The match waits for its player to return.',
  } satisfies Record<WhyTurnedAway, string>,
}
