import * as z from 'zod'

const port = 'must be a whole number from 1 to 65535'

export const quicVariables = z.object({
  QUIC_PORT: z.coerce.number(port).int(port).min(1, port).max(65535, port).optional(),
  QUIC_HOST: z.string().optional(),
  QUIC_URL: z
    .url({ protocol: /^https$/, error: 'must be an address such as https://node1.example.org:4433' })
    .optional(),
  QUIC_CERT: z.string().optional(),
  QUIC_KEY: z.string().optional(),
})

export function checkQuicVariables(given: z.infer<typeof quicVariables>, context: z.RefinementCtx): void {
  if ((given.QUIC_CERT === undefined) === (given.QUIC_KEY === undefined)) return
  const [missing, set] = given.QUIC_CERT === undefined ? ['QUIC_CERT', 'QUIC_KEY'] : ['QUIC_KEY', 'QUIC_CERT']
  context.addIssue({ code: 'custom', path: [missing], message: `must be set with ${set}` })
}
