export const en = {
  close: 'Close',
  page: 'Page {{page}}',
  previousPage: 'Previous',
  nextPage: 'Next',
}
