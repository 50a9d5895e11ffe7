// The edits that a challenger writes, and what each does to the evidence.
import { z } from 'zod'
import { checkableOf, ownerOf, selectionOf } from '../screen/rows.ts'
import type { Element, Screen } from '../screen/screen.ts'
import { subtreesOf } from '../screen/tree.ts'
import { ScreenEditor } from './edit-screen.ts'
import type { Evidence } from './evidence.ts'

const STATE_FIELDS: Record<string, Partial<Element>> = {
  on: { checked: true },
  off: { checked: false },
  enabled: { enabled: true },
  disabled: { enabled: false },
  selected: { selected: true },
  unselected: { selected: false },
}

export const EDIT_GUIDE = `An element's row is the list item or card that holds it; outside a list, it is the element and what stands on its line.
- setText: the element now reads \`text\`, whole. That replaces a field's value, or else its text, or else its description (desc). Descriptions on it or around it that repeat the old text change too
- setState: \`text\` is one of: ${Object.keys(STATE_FIELDS).join(', ')}. It changes no other element, so to move a selection, unselect the old one too
- remove: the element is gone, with all that is indented under it; the rest of its row stays
- removeRow: its whole row is gone
- addText: a plain line that reads \`text\` appears under the element
- copyRow: a copy of the element's row appears under that row, or above the row of element \`other\`. In the copy, the element reads \`text\`
- setCopyText: in the copy that was just made, this element of the row reads \`text\`
- swap: the rows or tabs that hold the element and element \`other\` change places. If the list shows a caption and its value or switch as separate lines that no row holds, they may not move together, so use another step
- setToast: the only toast is \`text\`, or there is none if that is empty`

const step = z.object({
  do: z.enum(['setText', 'setState', 'remove', 'removeRow', 'addText', 'copyRow', 'setCopyText', 'swap', 'setToast']),
  element: z.int().default(0).describe('Its number in the list.'),
  other: z.int().default(0).describe('0 when not needed.'),
  text: z.string().default(''),
})

export const edit = z.object({
  why: z.string().describe('What a person would see, in a few words.'),
  steps: z.array(step),
})

export type Edit = z.infer<typeof edit>

/** Undefined for an edit that names no element of the list, or changes nothing. */
export function applyEdit({ steps }: Edit, evidence: Evidence, listed: Element[]): Evidence | undefined {
  const { screen } = evidence
  const editor = new ScreenEditor(screen)
  let { toasts } = evidence
  for (const one of steps) {
    const element = listed[one.element - 1]
    if (one.do === 'setToast') toasts = one.text ? [one.text] : []
    else if (element) applyStep(editor, { ...one, do: one.do }, element, listed[one.other - 1])
    else return undefined
  }
  const changed = { ...editor.screen, toast: toasts === evidence.toasts ? screen.toast : undefined }
  return lookOf(changed) === lookOf(screen) && toasts.join() === evidence.toasts.join()
    ? undefined
    : withScreen({ ...evidence, toasts }, changed)
}

/** The same evidence with another screen in view, which also stands for its own part of a surveyed list. */
export function withScreen(evidence: Evidence, screen: Screen): Evidence {
  const look = lookOf(evidence.screen)
  return { ...evidence, screen, pages: evidence.pages?.map((page) => (lookOf(page) === look ? screen : page)) }
}

type EditStep = Omit<z.infer<typeof step>, 'do'> & { do: Exclude<z.infer<typeof step>['do'], 'setToast'> }

function applyStep(editor: ScreenEditor, { do: name, text }: EditStep, element: Element, other?: Element): void {
  switch (name) {
    case 'setText':
      return editor.setText(element, text)
    case 'setState':
      return setState(editor, element, STATE_FIELDS[text] ?? {})
    case 'remove':
      return editor.remove(element)
    case 'removeRow':
      return editor.removeRow(element)
    case 'addText':
      return editor.addText(element, text)
    case 'copyRow':
      editor.copyRow(element, other)
      return text ? editor.setText(element, text, { inAddedRow: true }) : undefined
    case 'setCopyText':
      return editor.setText(element, text, { inAddedRow: true })
    case 'swap':
      return other && editor.swap(element, other)
  }
}

/** Android marks a control and all that it holds alike, and a radio button is selected by being checked. */
function setState(editor: ScreenEditor, element: Element, fields: Partial<Element>): void {
  const checkable = checkableOf(element)
  const checked = fields.checked ?? fields.selected
  if (checkable && checked !== undefined) editor.change(checkable, { checked })
  if (fields.checked !== undefined) return
  const controls = [selectionOf(element), ownerOf(element) ?? element].filter((control) => control !== undefined)
  for (const node of subtreesOf(controls)) editor.change(node, fields)
}

function lookOf({ elements }: Screen): string {
  return JSON.stringify(
    elements.map((one) => [one.text, one.description, one.checked, one.enabled, one.selected, one.bounds]),
  )
}
