import { type ReadText, readText } from '../../../screen/pictures/ocr.ts'
import { framedForModel, isBlack, type Shot } from '../../../screen/pictures/render.ts'
import type { Screen } from '../../../screen/screen.ts'
import { type Asker, text } from '../asker.ts'
import type { ExplorerTier } from '../../settings.ts'
import { detect } from './detector.ts'
import { type Finding, shorten, withNew } from './findings.ts'
import { type ExplorerTurn, questionFor } from './question.ts'
import { ExplorerTools, USES_AT_MOST } from './tools.ts'
import { wholeMatches } from './text-search.ts'

/** `element` is set only when a tap on it does what a tap on the point does. */
export type Candidate = Pick<Finding, 'label' | 'point' | 'element'>

interface Exploration {
  /** The best first. */
  candidates: Candidate[]
  /** What was not found, and why. */
  message?: string
}

interface Request {
  /** What to find, in words. `|` separates several things. */
  query: string
  shot: Shot
  tier: ExplorerTier
  asker: Asker
}

interface SearchResult {
  found: Finding[]
  message?: string
}

const TURNS = { pro: 3, ultra: 8 }
type Tier = keyof typeof TURNS

const CANDIDATES_AT_MOST = 10
const MESSAGE_LENGTH = 400

/** Finds things on the screen that the element list does not name. A label that is there just once needs no model. */
export async function explore(request: Request): Promise<Exploration> {
  const { screen } = request.shot
  const parts = partsOf(request.query, screen)
  if (parts.length === 0) return { candidates: [], message: 'The query is empty. Describe what to find.' }
  if (parts.length > USES_AT_MOST) return { candidates: [], message: `Ask for at most ${USES_AT_MOST} things at once.` }

  const byLabel = matchLabels(parts, screen, [])
  const { found, message } = await lookFor(byLabel.left, request)
  const candidates = withNew([], [...byLabel.found, ...found], screen)
    .slice(0, CANDIDATES_AT_MOST)
    .map(({ label, point, element }) => (element ? { label, point, element } : { label, point }))
  return message ? { candidates, message } : { candidates }
}

function partsOf(query: string, screen: Screen): string[] {
  const isLabel = query.includes('|') && wholeMatches(screen, [], query).length > 0
  const parts = (isLabel ? [query] : query.split('|')).map((part) => part.trim())
  return [...new Set(parts.map((part) => part.replace(/^["“'‘]([^"“”]*)["”'’]$/u, '$1').trim()))].filter(Boolean)
}

function matchLabels(parts: string[], screen: Screen, read: ReadText[]): { found: Finding[]; left: string[] } {
  const matches = parts.map((part) => wholeMatches(screen, read, part))
  return {
    found: matches.filter(({ length }) => length === 1).flat(),
    left: parts.filter((_, at) => matches[at]?.length !== 1),
  }
}

async function lookFor(parts: string[], request: Request): Promise<SearchResult> {
  const { shot, tier, asker } = request
  if (parts.length === 0) return { found: [] }
  if (await isBlack(shot.png)) return notFound(parts, 'The screenshot is black, so only the element list can help.')
  const read = tier === 'ultra' ? await readText(shot) : []
  const { found, left } = matchLabels(parts, shot.screen, read)
  if (left.length === 0) return { found }
  const isOneCall = tier === 'flash' || !asker.has('operator')
  const rest = isOneCall ? await detectEach(left, request) : await investigate(left, read, tier, request)
  return { ...rest, found: [...found, ...rest.found] }
}

async function detectEach(parts: string[], { shot, asker }: Request): Promise<SearchResult> {
  if (!asker.has('locator')) return notFound(parts, 'There is no model to look at the screenshot.')
  const frame = await framedForModel(shot)
  const results = await Promise.all(parts.map((part) => detect(part, frame, shot.screen, asker)))
  const missing = parts.filter((_, at) => results[at]?.length === 0)
  // Each part's best comes first, so that the limit on candidates drops no part.
  const found = [...results.flatMap((each) => each.slice(0, 1)), ...results.flatMap((each) => each.slice(1))]
  return missing.length > 0 ? { ...notFound(missing), found } : { found }
}

/** A model picks among what the tools find. It can only name a finding, so it has seen each point marked first. */
async function investigate(parts: string[], read: ReadText[], tier: Tier, request: Request): Promise<SearchResult> {
  const { shot, asker } = request
  const tools = new ExplorerTools(shot, await framedForModel(shot), read, asker)
  // This is what the model would ask for first, and it saves a turn.
  await tools.run({ search: parts, detect: parts, hitTest: [] })
  for (let turnsLeft = TURNS[tier] - 1; turnsLeft >= 0; turnsLeft -= 1) {
    const turn = await asker.ask(questionFor(tier), [
      text(`Sought:\n${parts.map((part) => `- ${part}`).join('\n')}`),
      ...(await tools.report()),
      text(turnsLeft > 0 ? `Turns left after this one: ${turnsLeft}.` : 'This is your last turn: answer or give up.'),
    ])
    const found = turn.answer.flatMap(({ finding, label }) => {
      const chosen = tools.findings[finding - 1]
      return chosen ? [{ ...chosen, label: shorten(label) || chosen.label }] : []
    })
    const message = shorten(turn.message, MESSAGE_LENGTH)
    if (found.length > 0) return { found, message }
    if (turn.answer.length === 0 && !usesTools(turn)) return notFound(parts, message)

    tools.note(`You said: ${shorten(turn.explanation, MESSAGE_LENGTH)}`)
    if (turn.answer.length > 0) tools.note('Your answer named no finding of the list.')
    if (turnsLeft > 0) await tools.run(turn)
  }
  return notFound(parts, 'The Explorer ran out of turns.')
}

function usesTools({ search, hitTest, detect, zoom = [], process = [], readText = false }: ExplorerTurn): boolean {
  return readText || [search, hitTest, detect, zoom, process].some(({ length }) => length > 0)
}

function notFound(parts: string[], why = ''): SearchResult {
  const names = parts.map((part) => JSON.stringify(shorten(part))).join(', ')
  return { found: [], message: `Not found: ${names}. ${why}`.trim() }
}
