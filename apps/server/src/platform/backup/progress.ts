/** Returns the way to report more rows. A terminal gets one line that changes, and a log gets a line for each tenth. */
export function progress(doing: string, total: number): (rows: number) => void {
  const { stderr } = process
  let done = 0
  let shown = -1
  return (rows) => {
    done += rows
    const percent = Math.floor((100 * done) / Math.max(1, total))
    const stage = stderr.isTTY ? percent : Math.floor(percent / 10)
    if (stage === shown) return
    shown = stage
    stderr.write(`${doing}: ${percent}% (${done} of ${total} rows)${stderr.isTTY && done < total ? '\r' : '\n'}`)
  }
}
