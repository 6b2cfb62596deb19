import { Mistake } from './request.ts'

export interface Registration {
  file: string
  /** The exported array or object. */
  list: string
  /** Each as `[entry of the game's package, its export, the name that it gets here]`. */
  imports: [string, string, string][]
  entry: string
}

/** The same length, with comments and the insides of strings blanked, so that only the code's own brackets are left. */
const codeOf = (source: string) =>
  source.replace(/\/\/.*|\/\*[^]*?\*\/|(['"`])(?:\\.|(?!\1)[^\\])*\1/g, (text, quote?: string) =>
    quote ? quote.padEnd(text.length - 1) + quote : text.replace(/./g, ' '),
  )

function closingBracket(code: string, opening: number): number | undefined {
  for (let at = opening, depth = 0; at < code.length; at++) {
    if ('[{('.includes(code.charAt(at))) depth++
    if (']})'.includes(code.charAt(at)) && --depth === 0) return at
  }
  return undefined
}

/** A registry's source with one more game at the end of its list. It is left to the formatter to lay out. */
export function register(source: string, packageName: string, { file, list, imports, entry }: Registration): string {
  const code = codeOf(source)
  const start = new RegExp(`export const ${list}\\b(?:[^=]|=>)*=\\s*[[{]`).exec(code)
  const end = start ? closingBracket(code, start.index + start[0].length - 1) : undefined
  if (end === undefined) throw new Mistake(`${file} has no "export const ${list} = …" that is written out as a list.`)
  const taken = imports.find(([, , name]) => new RegExp(`\\b${name}\\b`).test(code))
  if (taken) throw new Mistake(`${file} already uses the name ${taken[2]}. Choose another name for the game.`)

  const lastItemEnds = code.slice(0, end).trimEnd().length
  const comma = '[{,'.includes(code.charAt(lastItemEnds - 1)) ? '' : ','
  const listed = `${source.slice(0, lastItemEnds)}${comma}${source.slice(lastItemEnds, end)}${entry}${source.slice(end)}`
  const lastImport = [...code.matchAll(/^import\b[^'"]*['"] *['"].*\n/gm)].at(-1)
  const importsEnd = lastImport ? lastImport.index + lastImport[0].length : 0
  const lines = imports.map(
    ([part, exported, name]) => `import { ${exported} as ${name} } from '${packageName}/${part}'\n`,
  )
  return listed.slice(0, importsEnd) + lines.join('') + listed.slice(importsEnd)
}
