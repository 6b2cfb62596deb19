export const en = {
  related: 'Accounts from the same browser or address',
  relatedNote:
    'This is evidence, not proof. A family shares a browser. A school, an office or a mobile network shares an address, and so does everyone behind a proxy that the server does not trust.',
  noRelated: 'None has been seen lately.',
  thisPlayer: 'This player',
  sameBrowser: 'Same browser',
  sameAddress: 'Same address',
  times: 'joined {{joined}} · last there {{seen}}',
  more: 'There are more, which usually means an address that many share.',
  sanction: 'Sanction the chosen',
  chooseFirst: 'Close this, and tick the accounts first.',
  eachOf: 'Each of {{names}}',
  comma: ', ',
  patterns: 'Patterns',
  pairs: {
    title: 'Pairs who keep meeting in ranked',
    note: 'In the last 30 days, far more often than their times of play and their ratings explain. Friends who queue together look the same, so watch the replays. Nothing is punished automatically.',
    none: 'No pair stands out.',
    found:
      'Together in {{together}} of the {{matches}} matches when both were playing. Chance would give {{expected}}.',
  },
  slow: {
    title: 'Players who use their whole clock',
    note: 'In the last 30 days, at tables with other people. The stand-in’s moves and expired turns are left out. It is within the rules, and a poor line or a screen reader can cause it.',
    none: 'Nobody stands out.',
    found: '{{slowMoves}} of {{moves}} moves, in {{matches}} matches, took three quarters of the clock or more.',
  },
}
