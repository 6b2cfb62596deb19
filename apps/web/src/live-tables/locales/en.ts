export const en = {
  watch: 'Watch',
  live: 'Playing now',
}
