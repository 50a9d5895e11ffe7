import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Case } from './case.ts'
import { applyEdit, loadScreen, type Screen } from './screen.ts'

/** Applies every edit and returns the mistakes found. With `out`, it writes each screen to that folder. */
export async function checkCases(cases: Case[], captures: string, out?: string): Promise<string[]> {
  const problems: string[] = []
  const ids = new Set<string>()
  if (out) await mkdir(out, { recursive: true })
  for (const each of cases) {
    if (ids.has(each.id)) problems.push(`${each.id}: Another case has this id.`)
    ids.add(each.id)
    try {
      problems.push(...(await checkCase(each, captures, out)))
    } catch (error) {
      problems.push(`${each.id}: ${(error as Error).message}`)
    }
  }
  return problems
}

async function checkCase(checked: Case, captures: string, out: string | undefined): Promise<string[]> {
  const screen = await loadScreen(checked, captures)
  if (out) await save(screen, join(out, checked.id))
  const problems: string[] = []
  const nameByResult = new Map<string, string>()
  for (const label of ['breaking', 'harmless'] as const) {
    for (const [index, edit] of checked[label].entries()) {
      const name = `${checked.id}.${label}-${index + 1}`
      try {
        const edited = await applyEdit(out ? screen : { xml: screen.xml }, edit)
        const twin = nameByResult.get(edited.xml)
        if (twin) problems.push(`${name}: It gives the same screen as ${twin}.`)
        nameByResult.set(edited.xml, name)
        if (out) await save(edited, join(out, name))
      } catch (error) {
        problems.push(`${name}: ${(error as Error).message}`)
      }
    }
  }
  return problems
}

async function save({ xml, screenshot }: Screen, stem: string): Promise<void> {
  await writeFile(`${stem}.xml`, xml)
  if (screenshot) await writeFile(`${stem}.png`, screenshot)
}
