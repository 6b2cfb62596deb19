import { useSnapshot } from './hooks.ts'
import { describeLine } from './line-text.ts'
import { t } from './text.ts'
import './line-sign.css'

/** Three bars for the grade of the player's own line, and what carries it. */
export function LineSign() {
  const { line } = useSnapshot()
  const label = describeLine(line)
  return (
    <span
      className="line-sign"
      role="img"
      aria-label={label}
      title={label}
      data-quality={line.quality}
      data-transport={line.transport}
    >
      <i />
      <i />
      <i />
      {line.transport && <span>{t(`transportSign.${line.transport}`)}</span>}
    </span>
  )
}
