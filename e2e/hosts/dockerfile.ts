import { chmod, cp, mkdir, readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { repositoryRoot } from '@seatkeeper/testkit'
import { glob } from 'tinyglobby'
import { run } from './programs.ts'

/** One stage of a build. `root` stands for its file system. */
interface Stage {
  root: string
  cwd: string
  env: NodeJS.ProcessEnv
  isRoot: boolean
  entrypoint: string[]
  healthCheck: string
}

/** Stands in for the image's own user. */
export const unprivileged =
  process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : { uid: process.getuid?.(), gid: process.getgid?.() }

const linesOf = async (name: string) =>
  (await readFile(join(repositoryRoot, name), 'utf8')).split('\n').filter((line) => /^[^#\s]/.test(line))

async function copyContext(to: string): Promise<void> {
  const ignore = (await linesOf('.dockerignore')).flatMap((pattern) => [pattern, `${pattern}/**`])
  for (const file of await glob('**', { cwd: repositoryRoot, dot: true, ignore })) {
    await cp(join(repositoryRoot, file), join(to, file))
  }
}

/**
 * Carries out the Dockerfile's own instructions under `folder`, with no container. This machine's shell and `node` stand in
 * for the base image, and the paths that the file names are moved under each stage's folder.
 */
export async function followDockerfile(folder: string, node: string): Promise<Stage> {
  await chmod(folder, 0o755)
  const lines = await linesOf('Dockerfile')
  const ownFolders = lines.flatMap((line) => /^WORKDIR \/(\w+)/.exec(line)?.[1] ?? [])
  const ownPaths = new RegExp(`(?<=^|[\\s=])/(${ownFolders.join('|')})\\b`, 'g')
  const under = ({ root }: Stage, text: string) => text.replace(ownPaths, (path) => root + path)
  // Only what npm needs to find its registry and its cache.
  const inherited = Object.entries(process.env).filter(([name]) =>
    /^(HOME|p?npm_config_(registry|userconfig|cache)|.*_proxy|NODE_EXTRA_CA_CERTS)$/i.test(name),
  )
  const stages = new Map<string, Stage>()
  let stage: Stage | undefined

  for (const line of lines) {
    const [, instruction, rest = ''] = /^(\w+) (.*)$/.exec(line) ?? []
    if (instruction === 'FROM') {
      const name = / AS (\w+)/.exec(rest)?.[1] ?? 'image'
      const root = join(folder, name)
      const env = { ...Object.fromEntries(inherited), PATH: `${dirname(node)}:/usr/bin:/bin` }
      stage = { root, cwd: root, env, isRoot: true, entrypoint: [], healthCheck: '' }
      stages.set(name, stage)
      await mkdir(root)
      continue
    }
    if (!stage) throw new Error('A Dockerfile begins with FROM')
    const { cwd, env } = stage
    const [, source = '', from = '', to = ''] = /^--from=(\w+) (\S+) (\S+)$/.exec(rest) ?? []
    const earlier = stages.get(source)
    if (instruction === 'WORKDIR') {
      stage.cwd = under(stage, rest)
      await mkdir(stage.cwd, { recursive: true })
    } else if (line === 'COPY . .') await copyContext(cwd)
    else if (instruction === 'COPY' && earlier) {
      await cp(under(earlier, from), under(stage, to), { recursive: true, verbatimSymlinks: true })
    } else if (instruction === 'RUN') {
      const command = under(stage, rest).replace('-o node -g node', `-o ${unprivileged.uid} -g ${unprivileged.gid}`)
      await run('sh', ['-c', command], { cwd, env, maxBuffer: 2 ** 26 })
    } else if (instruction === 'ENV') {
      for (const [name = '', value = ''] of under(stage, rest)
        .split(' ')
        .map((pair) => pair.split('='))) {
        env[name] = value.replace(/\$(\w+)/g, (_, variable: string) => env[variable] ?? '')
      }
    } else if (instruction === 'USER') stage.isRoot = rest === 'root'
    else if (instruction === 'HEALTHCHECK') stage.healthCheck = rest.replace(/^.*?CMD /, '')
    else if (instruction === 'ENTRYPOINT') stage.entrypoint = JSON.parse(rest)
    else if (instruction !== 'VOLUME' && instruction !== 'EXPOSE') throw new Error(`Cannot follow: ${line}`)
  }
  if (!stage) throw new Error('The Dockerfile is empty')
  return stage
}
