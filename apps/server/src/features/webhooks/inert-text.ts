/** With these, Discord or Slack would mention, link or format. A dot or a colon does so only inside a word. */
const active = /[@#<>&*_~`|\\/[\]]|[.:](?=\S)/g

/** From ASCII to its full-width twin, which reads the same and means nothing to either. */
const toFullWidth = 0xfee0

/**
 * Makes someone's text safe inside a line of chat. Escapes would not do: the two services have different ones, and Slack
 * links a bare name such as example.org whatever surrounds it.
 */
export function inertText(text: string, most = 300): string {
  const oneLine = text.replace(/\p{Cf}/gu, '').replace(/[\s\p{Cc}]+/gu, ' ')
  const characters = Array.from(oneLine.trim())
  const cut = characters.length > most ? `${characters.slice(0, most).join('')}…` : characters.join('')
  return cut.replace(active, (mark) => String.fromCharCode(mark.charCodeAt(0) + toFullWidth))
}
