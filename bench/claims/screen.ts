import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Case, Edit } from './case.ts'
import { changeNode } from './content.ts'
import { applyOperation } from './operations.ts'
import { type PaintStep, paint } from './paint.ts'
import { attribute, Source } from './source.ts'

/** A page source and, if the capture has a picture, a PNG that agrees with it. */
export type Screen = { xml: string; screenshot?: Buffer }

/** Gives the screen on which a case's claim is true. `captures` is the folder that its path starts from. */
export async function loadScreen({ capture, translation = {} }: Case, captures: string): Promise<Screen> {
  const file = join(captures, capture)
  const source = new Source(await readFile(file, 'utf8'))
  const image = ['.png', '.jpg'].map((extension) => file.replace(/\.xml$/, '') + extension).find(existsSync)
  const steps = translate(source, new Map(Object.entries(translation)))
  return { xml: source.toString(), screenshot: image ? await paint(await readFile(image), steps) : undefined }
}

/** Gives the screen after an edit. */
export async function applyEdit({ xml, screenshot }: Screen, edit: Edit): Promise<Screen> {
  const source = new Source(xml)
  const steps = edit.ops.flatMap((operation, index) => {
    const before = source.toString()
    const operationSteps = applyOperation(source, operation)
    if (source.toString() === before) throw new Error(`Operation ${index + 1} changes nothing.`)
    return operationSteps
  })
  const edited = source.toString()
  if (edited === new Source(xml).toString()) throw new Error('The operations undo each other.')
  return { xml: edited, screenshot: screenshot && (await paint(screenshot, steps)) }
}

function translate(source: Source, translation: Map<string, string>): PaintStep[] {
  const labels = source.nodes.flatMap((node) => [attribute(node, 'text'), attribute(node, 'content-desc')])
  const unknown = [...translation.keys()].find((label) => !labels.includes(label))
  if (unknown !== undefined) throw new Error(`No node has the text or description ${JSON.stringify(unknown)}.`)
  return source.nodes.flatMap((node) =>
    changeNode(node, {
      text: translation.get(attribute(node, 'text')),
      desc: translation.get(attribute(node, 'content-desc')),
    }),
  )
}
