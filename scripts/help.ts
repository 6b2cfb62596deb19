/** With `--help` among the arguments, prints what the script does, and ends it. */
export function answerHelp(usage: string, description: string): void {
  if (!process.argv.some((argument) => argument === '--help' || argument === '-h')) return
  console.log(`Usage: npm run ${usage}\n\n${description}`)
  process.exit()
}
