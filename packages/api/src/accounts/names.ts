import * as z from 'zod'

/** In characters as a reader counts them. */
export const nameLength = 24

// Joiners, variation selectors and tags are invisible too, but Persian, Indic scripts and emoji are spelled with them.
const unwanted = /(?!\p{Join_Control}|\p{Variation_Selector}|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cs}\p{DI}]/gu
const blanks = /[\s\u2800]+/gu
const strayJoiners = /(?<=^| )\p{Join_Control}+|\p{Join_Control}+(?= |$)/gu

export function cleanName(typed: string): string {
  const visible = typed.replaceAll('\ufeff', '').replace(blanks, ' ').replace(unwanted, '')
  return visible.replace(strayJoiners, '').replace(blanks, ' ').trim().normalize('NFC')
}

/** The same for names that differ only in letter case, Unicode form or invisible characters. */
export function nameKey(name: string): string {
  const plain = cleanName(name.normalize('NFKC').replace(/\p{DI}/gu, ''))
  // The round trip folds letters such as ß and ς, which lower-casing alone leaves apart from SS and σ.
  return plain.toLowerCase().toUpperCase().toLowerCase().normalize('NFKC')
}

export const accountName = z
  .string()
  .max(nameLength * 10, { error: 'name_too_long', abort: true })
  .overwrite(cleanName)
  .refine((name) => nameKey(name) !== '', 'name_empty')
  .refine((name) => [...new Intl.Segmenter().segment(name)].length <= nameLength, 'name_too_long')
