import { parseArgs } from 'node:util'

/** Something that whoever ran the script can put right. Nothing has been changed. */
export class Mistake extends Error {}

export interface NewGame {
  /** As in `liars-dice`. */
  id: string
  /** As in `Liars dice`. */
  title: string
  /** As in `liarsDice`. */
  identifier: string
  seats: number
}

const longestName = 32

function readArguments(args: string[]) {
  try {
    const options = { standalone: { type: 'string' }, seats: { type: 'string', default: '3' } } as const
    return parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    throw new Mistake(`${(error as Error).message.split('. ')[0]}. See npm run new-game -- --help.`)
  }
}

export function readRequest(args: string[]): { game: NewGame; standalone: string | undefined } {
  const { positionals, values } = readArguments(args)
  const [id, extra] = positionals
  if (id === undefined) throw new Mistake('Name the game, as in: npm run new-game -- liars-dice')
  if (extra !== undefined) throw new Mistake(`Give one name, with - between its words. "${extra}" is a second.`)
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(id) || id.length > longestName) {
    throw new Mistake(
      `"${id}" cannot name a game. Use up to ${longestName} small letters, digits and single dashes, ` +
        'beginning with a letter, as in liars-dice.',
    )
  }
  if (!/^[2-6]$/.test(values.seats)) throw new Mistake(`--seats must be from 2 to 6, and is "${values.seats}".`)
  if (values.standalone === '') throw new Mistake('--standalone needs a folder.')

  const title = id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ')
  const identifier = id.replace(/-(.)/g, (_, first: string) => first.toUpperCase())
  return { game: { id, title, identifier, seats: Number(values.seats) }, standalone: values.standalone }
}
