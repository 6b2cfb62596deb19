export const en = {
  closedBy: {
    match_over: 'That match has ended since, so there is no seat to take back.',
    seat_taken: 'Someone else has your seat now. With the invitation you can ask the host for another.',
  },
  reconnected: 'Reconnected.',
  elsewhere: {
    other_page: 'You are playing in another tab',
    other_login: 'You are playing on another device',
    other_login_in_tournament: 'You are in a tournament on another device',
  },
  elsewhereHint: {
    other_page: 'Your seat has moved there. You can close this tab, or bring the seat back.',
    other_login: 'Your seat is held there. Playing here takes it from that device.',
    other_login_in_tournament: 'A tournament seat cannot move to another device. Go on playing there.',
  },
  playHere: 'Play here',
  out: {
    abandoned: 'You abandoned the match',
    left: 'You left the match',
    kicked: 'You were removed from the table',
    unseated: 'Your seat was given up',
  },
  outHint: {
    disconnection: 'You were disconnected for longer than a seat is held. The stand-in took over.',
    total: 'You used up the time that a player may be away in one match. The stand-in took over.',
    left: 'The stand-in took over your seat.',
    host: 'The host removed you. It does not count as an abandon.',
    moderator: 'A moderator removed you. It does not count as an abandon.',
    unseated: 'You were away from the waiting room for too long. It does not count as an abandon.',
  },
  reason: 'Reason: {{reason}}',
  takeSeatBack: 'Take my seat back',
  announcement: 'Announcement',
}
