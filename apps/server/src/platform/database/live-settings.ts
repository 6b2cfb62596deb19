import { isDeepStrictEqual } from 'node:util'
import {
  type SettingChange,
  type SettingChanges,
  type SettingProblem,
  type SettingValue,
  settingChanges,
} from '@seatkeeper/api/admin'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import { StartupError } from '@seatkeeper/store/startup-error'
import { getProperty, setProperty } from 'dot-prop'
import type { Transaction, UnitOfWork } from './unit-of-work.ts'
import { type Settings, settingsSchema, type WrittenSettings } from '../settings/schema.ts'

type Resolved = { settings: Settings } | { problems: SettingProblem[] }

const describe = (problems: SettingProblem[]) => problems.map(({ path, message }) => `${path}: ${message}`).join('; ')

const withoutNulls = (values: SettingChanges) =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null))

/** The settings in force: the file's, then the console's, then the defaults. */
export class LiveSettings {
  /** Always the same object. A change replaces its sections, so a table keeps those that it took. */
  readonly settings: Settings
  private revision = { id: 0, values: {} as SettingChanges }

  constructor(
    private readonly written: WrittenSettings,
    readonly games: string[],
  ) {
    this.settings = this.require({}, 'Settings file')
  }

  isFixed(path: string): boolean {
    return getProperty(this.written, path) !== undefined
  }

  /** Reads any setting in the file's own form. */
  valuesOf(settings: Settings): (path: string) => SettingValue {
    const offered = Object.fromEntries(this.games.map((id) => [id, settings.games[id] !== false]))
    const encoded = { ...settingsSchema.encode(settings), games: offered }
    return (path) => (getProperty(encoded, path) ?? null) as SettingValue
  }

  /** Takes up the latest change, which may be another node's. */
  async refresh(db: Pick<Transaction, 'settingsRevision'>): Promise<void> {
    const latest = await db.settingsRevision.findFirst({
      where: { id: { gt: this.revision.id } },
      orderBy: { id: 'desc' },
    })
    if (latest) this.adopt({ id: latest.id, values: settingChanges.parse(latest.values) })
  }

  preview(changes: SettingChanges): Resolved {
    const fixed = Object.keys(changes).filter((path) => this.isFixed(path))
    if (fixed.length > 0) return { problems: fixed.map((path) => ({ path, message: 'is fixed by the settings file' })) }
    return this.resolve(withoutNulls({ ...this.revision.values, ...changes }))
  }

  /** Stores a change, which takes effect here once it is committed. */
  async change(
    work: UnitOfWork,
    by: { staffName: string; reason: string },
    changes: SettingChanges,
  ): Promise<SettingChange[] | Refusal> {
    await work.tx.$executeRaw`LOCK TABLE "SettingsRevision" IN EXCLUSIVE MODE`
    await this.refresh(work.tx)
    const next = this.preview(changes)
    if ('problems' in next) return refuse('malformed', describe(next.problems))

    const [before, after] = [this.valuesOf(this.settings), this.valuesOf(next.settings)]
    const made = Object.keys(changes)
      .map((path) => ({ path, from: before(path), to: after(path) }))
      .filter(({ from, to }) => !isDeepStrictEqual(from, to))
    if (made.length === 0) return refuse('conflict', 'nothing_changed')
    const cleaned = Object.fromEntries(made.map(({ path, to }) => [path, changes[path] === null ? null : to]))
    const revision = { id: this.revision.id + 1, values: withoutNulls({ ...this.revision.values, ...cleaned }) }
    await work.tx.settingsRevision.create({ data: { ...revision, ...by, at: new Date(work.at), changes: made } })
    work.afterCommit(() => this.adopt(revision))
    return made
  }

  private adopt(revision: typeof this.revision): void {
    if (revision.id <= this.revision.id) return
    Object.assign(this.settings, this.require(revision.values, 'The settings file, with those made in the console'))
    this.revision = revision
  }

  private require(values: SettingChanges, source: string): Settings {
    const resolved = this.resolve(values)
    if ('problems' in resolved) throw new StartupError(`${source}: ${describe(resolved.problems)}`)
    return resolved.settings
  }

  private resolve(values: SettingChanges): Resolved {
    const all = structuredClone(this.written)
    for (const [path, value] of Object.entries(values)) if (!this.isFixed(path)) setProperty(all, path, value)
    const { data: settings, error } = settingsSchema.safeParse(all)
    if (error) return { problems: error.issues.map(({ path, message }) => ({ path: path.join('.'), message })) }

    const unknown = Object.keys(this.written.games ?? {}).find((id) => !this.games.includes(id))
    if (unknown) return { problems: [{ path: `games.${unknown}`, message: `must be one of ${this.games.join(', ')}` }] }
    if (this.games.some((id) => settings.games[id] !== false)) return { settings }
    return { problems: [{ path: 'games', message: 'must leave at least one game' }] }
  }
}
