/** The text as a person reads it: special spaces, hyphens and quotes made plain, invisible marks gone. Case is kept. */
export function foldSpacing(text: string): string {
  return text
    .replace(/[\p{Default_Ignorable_Code_Point}\ufffc]/gu, '')
    .normalize('NFC')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[‘’‚‛ʼ]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replaceAll('…', '...')
    .replace(/\s+/g, ' ')
    .trim()
}
