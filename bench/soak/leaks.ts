import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'

/** The shop's own. Specs take it from the environment, so no file has a reason to hold it. */
export const PASSWORD = 'correct-horse-42'

/** In base64, a text has three spellings, by its offset. The characters at each end also depend on its neighbours. */
const SPELLINGS = [
  PASSWORD,
  Buffer.from(PASSWORD).toString('hex'),
  ...['', ' ', '  '].map((lead) => btoa(lead + PASSWORD).slice(4, -4)),
]

export function holdsPassword(content: string | Buffer): boolean {
  return SPELLINGS.some((spelling) => content.includes(spelling))
}

/** The files under a folder that hold the password. Links are not followed. */
export function findLeaks(root: string, folder = root): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name)
    if (entry.isDirectory()) return findLeaks(root, path)
    return entry.isFile() && holdsPassword(readFileSync(path)) ? [relative(root, path)] : []
  })
}
