import type { KeyObject } from 'node:crypto'
import type { StaffMember } from '@seatkeeper/api/admin'
import { isRefusal, type Refusal, refuse } from '@seatkeeper/protocol'
import { Secret, TOTP } from 'otpauth'
import type { Database } from '../../platform/database/storage.ts'
import type { SecondFactor } from '../../platform/generated/prisma/client.ts'
import type { RateLimiter, RateLimits } from '../../platform/http/rate-limiter.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { hashOfCode, plainCode } from '../accounts/recovery-codes.ts'
import { record } from './audit.ts'
import { sealSecret, unsealSecret } from './totp-secret.ts'

export interface SecondFactorDependencies {
  db: Database
  key: KeyObject
  settings: Settings
  rateLimits: RateLimits
}

/** The staff's authenticator apps (TOTP) and recovery codes. */
export class SecondFactors {
  /** For each member, from any address: only someone who has the password gets this far. */
  private readonly guesses: RateLimiter

  constructor(private readonly deps: SecondFactorDependencies) {
    this.guesses = deps.rateLimits.create('staff-codes', deps.settings.limits.wrongPasswordsPerName)
  }

  of(staffId: string): Promise<SecondFactor | null> {
    return this.deps.db.secondFactor.findUnique({ where: { staffId } })
  }

  /** Each time with a new key, since whoever saw the last one may have had only the password. */
  async begin({ id: staffId, name }: StaffMember): Promise<{ key: string; uri: string } | Refusal> {
    const { db, key, settings } = this.deps
    const data = { staffId, sealedSecret: sealSecret(key, staffId, new Secret()), recoveryCodeHashes: [] }
    await db.secondFactor.deleteMany({ where: { staffId, confirmed: false } })
    await db.secondFactor.createMany({ data, skipDuplicates: true })
    const factor = await this.of(staffId)
    if (!factor || factor.confirmed) return refuse('conflict', 'already_enrolled')
    const secret = unsealSecret(key, staffId, factor.sealedSecret)
    // A colon parts the two in the app's label.
    const [issuer, label] = [settings.club.name, name].map((text) => text.replaceAll(':', ' '))
    return { key: secret.base32, uri: new TOTP({ issuer, label, secret }).toString() }
  }

  /** Asks a code of a member who has a second factor. Says why not, if they may not go on. */
  async challenge(staff: StaffMember, code: string | undefined): Promise<Refusal | undefined> {
    const factor = await this.of(staff.id)
    if (!factor?.confirmed) return undefined
    return code ? this.spend(staff, factor, code) : refuse('unauthenticated', 'code_required')
  }

  /** Spends a code from the app, or a recovery code. Says why not, if it is neither. */
  async spend(staff: StaffMember, factor: SecondFactor, typed: string): Promise<Refusal | undefined> {
    const code = plainCode(typed)
    const outcome = await this.guesses.guess(staff.id, async () => {
      const isRight = /^\d{6}$/.test(code)
        ? await this.spendTotp(factor, code)
        : await this.spendRecoveryCode(staff, code)
      return isRight || refuse('wrong_password', 'wrong_code')
    })
    return isRefusal(outcome) ? outcome : undefined
  }

  private async spendTotp({ staffId, sealedSecret }: SecondFactor, token: string): Promise<boolean> {
    const totp = new TOTP({ secret: unsealSecret(this.deps.key, staffId, sealedSecret) })
    const timestamp = Date.now()
    const drift = totp.validate({ token, timestamp, window: 1 })
    if (drift === null) return false
    const lastCounter = totp.counter({ timestamp }) + drift
    // One statement, so of two who send the same code, one gets in.
    const where = { staffId, lastCounter: { lt: lastCounter } }
    return (await this.deps.db.secondFactor.updateMany({ where, data: { lastCounter } })).count > 0
  }

  private spendRecoveryCode(staff: StaffMember, code: string): Promise<boolean> {
    const hash = hashOfCode(code)
    return this.deps.db.$transaction(async (tx) => {
      const spent = await tx.$executeRaw`
        UPDATE "SecondFactor" SET "recoveryCodeHashes" = array_remove("recoveryCodeHashes", ${hash})
        WHERE "staffId" = ${staff.id} AND ${hash} = ANY("recoveryCodeHashes")`
      if (spent > 0) await record(tx, staff, { action: 'second_factor_recover', reason: '' })
      return spent > 0
    })
  }
}
