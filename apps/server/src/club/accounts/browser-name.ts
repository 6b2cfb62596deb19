import Bowser from 'bowser'

const longestAgent = 300
const longestName = 40

/** Such as "Firefox · Android": enough for players to know their own devices by. */
export function browserName(userAgent = ''): string | null {
  if (!userAgent) return null
  const agent = Bowser.getParser(userAgent.slice(0, longestAgent), true)
  return [agent.getBrowserName(), agent.getOSName()].filter(Boolean).join(' · ').slice(0, longestName) || null
}
