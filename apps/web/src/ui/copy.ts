import { toast } from './toast.ts'

/** Select the text first: there is no clipboard over plain HTTP, and the player is then told to copy it by hand. */
export async function copyText(text: string, words: { copied: string; byHand: string }): Promise<void> {
  try {
    await navigator.clipboard.writeText(text)
    toast(words.copied, 'good')
  } catch {
    toast(words.byHand)
  }
}
