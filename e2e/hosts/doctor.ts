import { runCommand } from '@seatkeeper/testkit'

/** Runs `seatkeeper doctor --json`. `troubles` are the codes of its failures and warnings. */
export async function doctor(env: NodeJS.ProcessEnv) {
  const { failed, stdout, stderr } = await runCommand(env, 'doctor', '--json')
  if (!stdout) throw new Error(stderr)
  const findings: { code: string; level: string; says: string; remedy: string | null }[] = JSON.parse(stdout).findings
  const troubles = findings.filter(({ level }) => level === 'failure' || level === 'warning').map(({ code }) => code)
  return { failed, findings, troubles, codes: findings.map(({ code }) => code) }
}
