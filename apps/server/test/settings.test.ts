import { defaultPolicy } from '@seatkeeper/protocol'
import { describe, expect, test } from 'vitest'
import { readEnvironment } from '../src/platform/settings/environment.ts'
import { formatSettings, parseSettings } from '../src/platform/settings/file.ts'

const settingsOf = (text) => parseSettings(text).settings

const file = '# Longer for trains\nmodes:\n  ranked:\n    disconnection: 90s\n    deduction: 60\n'

describe('the settings file', () => {
  test('an empty file gives the policy’s defaults', () => {
    expect(settingsOf('')).toMatchObject(defaultPolicy)
    expect(settingsOf('modes:\n  # ranked:\n')).toEqual(settingsOf(''))
  })

  test.each([
    ['as it is', file],
    ['with CRLF', file.replaceAll('\n', '\r\n')],
    ['with CR', file.replaceAll('\n', '\r')],
    ['with a byte order mark', `\ufeff${file}`],
    ['with a spelled unit', file.replace('90s', '1.5 Minutes')],
    ['as JSON', '{"modes": {"ranked": {"disconnection": "90s", "deduction": 60}}}'],
  ])('a file changes only what it names: %s', (_form, text) => {
    const ranked = { ...defaultPolicy.modes.ranked, disconnection: 90_000, deduction: 60 }
    expect(settingsOf(text).modes).toEqual({ ...defaultPolicy.modes, ranked })
  })

  test('printed settings read back the same', () => {
    const settings = settingsOf(file)
    expect(settingsOf(formatSettings(settings))).toEqual(settings)
  })

  test.each([
    ['heartbeat: { intervall: 5s }', 'heartbeat.intervall: unknown setting'],
    ['heartbeat: { interval: 5 }', 'heartbeat.interval: must be a duration with its unit'],
    ['table: { pause: 1m30s }', 'table.pause: must be a duration with its unit'],
    ['table: { pause: -5s }', 'table.pause: must be a duration with its unit'],
    ['table: { pause: 0s }', 'table.pause: must be longer than zero'],
    ['modes: { ranked: { ban: 9999y } }', 'modes.ranked.ban: must be at most 3650d'],
    ['storage: { upkeepEvery: 30d }', 'storage.upkeepEvery: must be at most 24d'],
    ['heartbeat: { interval: 6s }', 'heartbeat.timeout: must be at least twice heartbeat.interval'],
    ['rating: { k: 50 }', 'rating.k: must be below modes.ranked.deduction'],
    ['rating: { floor: 2000 }', 'rating.start: must be at least rating.floor'],
    ['penalties: { levels: [{ from: 1, multiplier: 1 }] }', 'penalties.levels: the first level must have from: 0'],
    ['just some words', 'must hold sections'],
    ['rating:\n  k: 20\n  k: 30', 'unique at line 3'],
  ])('%j is refused, with its cause', (text, cause) => {
    expect(() => settingsOf(text)).toThrow(cause)
  })
})

describe('the environment', () => {
  test('an empty variable is unset, and stray spaces do not matter', () => {
    expect(readEnvironment({ PORT: ' 8080 ', HOST: '', DATABASE_URL: ' ', LOG_LEVEL: 'WARN' })).toMatchObject({
      PORT: 8080,
      HOST: '127.0.0.1',
      DATABASE_URL: undefined,
      LOG_LEVEL: 'warn',
    })
  })

  test('an error names the variable and never its value', () => {
    expect(() => readEnvironment({ DATABASE_URL: 'mysql://me:hunter2@localhost' })).toThrow(
      /^DATABASE_URL: (?!.*hunter2)/,
    )
  })
})
