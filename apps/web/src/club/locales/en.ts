export const en = {
  rules: 'Club rules',
  noRules: 'This club has written no rules of its own.',
  planned: 'Maintenance is planned for {{at}}. No match starts from {{closesAt}}.',
  closed: 'No new match starts until about {{until}}, because of maintenance. Running matches go on.',
}
