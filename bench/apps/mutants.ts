// Mechanical changes to an app. Nothing here knows what the app or the test means.
import { createHash } from 'node:crypto'
import { type Node, parse } from 'acorn'
import { simple } from 'acorn-walk'
import { fileOf, type Site } from '../../fixtures/web/site.ts'
import { withScript } from '../../fixtures/web/sites.ts'
import type { Coverage, CoveredScript } from './coverage.ts'

const EDIT_KINDS = ['dropped statement', 'flipped comparison', 'changed constant', 'changed string'] as const
const KINDS = [...EDIT_KINDS, 'hidden element', 'covered element'] as const
const OPPOSITES: Record<string, string> = {
  '===': '!==',
  '!==': '===',
  '==': '!=',
  '!=': '==',
  '<': '>=',
  '>=': '<',
  '>': '<=',
  '<=': '>',
}
const WAYS_TO_HIDE = ['display: none', 'visibility: hidden', 'opacity: 0']

interface Edit {
  kind: (typeof EDIT_KINDS)[number]
  path: string
  start: number
  old: string
  text: string
}

export type Mutant =
  Edit | { kind: 'hidden element'; selector: string; style: string } | { kind: 'covered element'; selector: string }

const editsBySource = new Map<string, Omit<Edit, 'path'>[]>()

function editsOf(source: string): Omit<Edit, 'path'>[] {
  const edits: Omit<Edit, 'path'>[] = []
  function add(kind: Edit['kind'], { start, end }: Pick<Node, 'start' | 'end'>, change: (old: string) => string): void {
    const old = source.slice(start, end)
    edits.push({ kind, start, old, text: change(old) })
  }
  simple(parse(source, { ecmaVersion: 'latest' }), {
    ExpressionStatement(node) {
      if (!node.directive) add('dropped statement', node, () => ';')
    },
    BinaryExpression({ operator, left, right }) {
      const opposite = OPPOSITES[operator]
      if (opposite)
        add('flipped comparison', { start: left.end, end: right.start }, (old) => old.replace(operator, opposite))
    },
    Literal(node) {
      const { value } = node
      if (typeof value === 'number') add('changed constant', node, () => String(value + 1))
      if (typeof value === 'boolean') add('changed constant', node, () => ` ${!value}`)
      if (typeof value === 'string' && value !== 'use strict')
        add('changed string', node, (old) => `${old.slice(0, -1)}x${old.at(-1)}`)
    },
  })
  return edits
}

function coveredEdits({ path, offset, source, ranges }: CoveredScript): Edit[] {
  const edits = editsBySource.get(source) ?? editsOf(source)
  editsBySource.set(source, edits)
  const ran = new Uint8Array(source.length)
  for (const { startOffset, endOffset, count } of ranges) ran.fill(count > 0 ? 1 : 0, startOffset, endOffset)
  return edits.filter(({ start }) => ran[start]).map((edit) => ({ ...edit, path, start: offset + edit.start }))
}

/** The same key and coverage give the same mutant. Gives none if the test touches nothing of the kind that is drawn. */
export function drawMutant({ scripts, elements }: Coverage, key: string): Mutant | undefined {
  const hashOf = (text: string): number => createHash('md5').update(`${key} ${text}`).digest().readUInt32BE()
  const pick = <T>(what: string, items: readonly T[]): T | undefined => items[hashOf(what) % items.length]
  const kind = pick('kind', KINDS)
  if (kind === 'hidden element' || kind === 'covered element') {
    const selector = pick('element', pick('pool', [elements.used, elements.used, elements.other]) ?? [])
    if (!selector) return undefined
    return kind === 'hidden element' ? { kind, selector, style: pick('style', WAYS_TO_HIDE) ?? '' } : { kind, selector }
  }
  const edits = scripts.flatMap(coveredEdits).filter((edit) => edit.kind === kind)
  // By rank and not by place in the list, so that a timer that ran in one run only seldom changes the choice.
  const ranked = edits.map((edit) => ({ edit, rank: hashOf(`${edit.path} ${edit.start}`) }))
  return ranked.sort((a, b) => a.rank - b.rank)[0]?.edit
}

export async function mutated(site: Site, mutant: Mutant): Promise<Site> {
  if (mutant.kind === 'hidden element') {
    const rule = JSON.stringify(`${mutant.selector} { ${mutant.style} !important }`)
    return withScript(
      site,
      `{ const sheet = new CSSStyleSheet(); sheet.replaceSync(${rule}); document.adoptedStyleSheets.push(sheet) }`,
    )
  }
  if (mutant.kind === 'covered element') return withScript(site, coverScript(mutant.selector))
  const { path, start, old, text } = mutant
  const source = String(await fileOf(site, path))
  if (!source.startsWith(old, start)) throw new Error(`${path} is not the file that this mutant was made for.`)
  return { ...site, files: { ...site.files, [path]: source.slice(0, start) + text + source.slice(start + old.length) } }
}

/** A plain grey box, moved over the element before each frame is drawn. */
function coverScript(selector: string): string {
  return `addEventListener('DOMContentLoaded', function () {
    const cover = document.body.appendChild(document.createElement('div'))
    ;(function follow() {
      const element = document.querySelector(${JSON.stringify(selector)})
      const { left = 0, top = 0, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {}
      cover.setAttribute('style', \`position: fixed; z-index: 2147483647; background: #889;
        left: \${left}px; top: \${top}px; width: \${width}px; height: \${height}px\`)
      requestAnimationFrame(follow)
    })()
  })`
}

export function describeMutant(mutant: Mutant): string {
  if (mutant.kind === 'hidden element') return `${mutant.selector} has ${mutant.style}`
  if (mutant.kind === 'covered element') return `${mutant.selector} is covered`
  const short = (code: string): string => code.replace(/\s+/g, ' ').trim().slice(0, 70)
  return `${mutant.kind} in ${mutant.path} at ${mutant.start}: \`${short(mutant.old)}\` became \`${short(mutant.text)}\``
}
