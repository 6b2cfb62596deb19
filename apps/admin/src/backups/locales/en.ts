export const en = {
  schedule: 'A backup is made every {{every}}. The next is due at {{next}}.',
  unscheduled: 'No backups are scheduled. To have them, set backups.scheduled to true in the settings file.',
  where:
    'The newest {{keep}} are kept in {{folder}}. Copy them to another machine, and keep the key too: no backup holds it.',
  start: 'Back up now',
  startEffect:
    'Play goes on meanwhile. The backup is checked by restoring it, and then only the newest {{keep}} are kept.',
  reasons: ['Before an upgrade', 'Before a large change', 'To see that it works'],
  none: 'No backup has been made yet.',
  outcome: 'Result',
  by: 'Started by',
  bySchedule: 'The schedule',
  node: 'Node',
  states: { running: 'Running', good: 'Checked', removed: 'Removed', failed: 'Failed' },
  failures: {
    no_room: 'The disk has too little room.',
    interrupted: 'The server ended while making it.',
    error: 'It could not be written or restored.',
  },
}
