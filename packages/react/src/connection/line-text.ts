import type { Line } from '@seatkeeper/protocol'
import { t } from './text.ts'

/** As in "Poor line, by WebSocket". */
export function describeLine({ quality, transport }: Line): string {
  const line = t(`quality.${quality}`)
  return transport ? t('carried', { line, transport: t(`transport.${transport}`) }) : line
}
