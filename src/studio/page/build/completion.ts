import type { ElementView } from '../../protocol.ts'

const MOST = 8
const SLOT = '"…"'
const FILLED_SLOT = /"[^"]*"|#[\w.:/-]+|\{\w+\}/g

export interface Completion {
  shown: string
  /** The whole text of the box once it is taken. */
  text: string
}

export interface Vocabulary {
  /** Sentences of the grammar, such as `Type "…" into "…"`. */
  examples: string[]
  /** How a label alone becomes a sentence, such as `Tap "…"`. */
  plainest: string
  elements: ElementView[]
}

/** Ways to go on from the end of the text: a label inside quotes, an id after `#`, else a sentence of the grammar. */
export function completionsOf(text: string, vocabulary: Vocabulary): Completion[] {
  const { elements } = vocabulary
  const labels = elements.map(({ label }) => label).filter((label) => label !== '' && !label.includes('"'))
  const isInQuotes = text.split('"').length % 2 === 0
  if (isInQuotes) {
    const head = text.slice(0, text.lastIndexOf('"'))
    // What is to be typed is not on the screen yet.
    if (/\b(type|enter|input) $/i.test(head)) return []
    const fields = elements.filter(({ role }) => role === 'input').map(({ label }) => label)
    const fitting = / into $/i.test(head) ? labels.filter((label) => fields.includes(label)) : labels
    return matching(fitting, text.slice(head.length + 1)).map((label) => ({
      shown: `"${label}"`,
      text: `${head}"${label}" `,
    }))
  }
  const [, head, id] = /^(.*)(?<!\S)#([\w.:/-]*)$/.exec(text) ?? []
  if (head !== undefined && id !== undefined) {
    const ids = elements.map((element) => element.id).filter((own) => /^[\w.:/-]+$/.test(own) && own !== id)
    return matching(ids, id).map((own) => ({ shown: `#${own}`, text: `${head}#${own} ` }))
  }
  const named =
    text.trim() === ''
      ? []
      : matching(labels, text).map((label) => vocabulary.plainest.replace(SLOT, () => `"${label}"`))
  return [...sentencesAfter(text, vocabulary.examples), ...named.map((whole) => ({ shown: whole, text: whole }))].slice(
    0,
    MOST,
  )
}

/** Each goes as far as its next opening quote, where the labels take over. */
function sentencesAfter(text: string, examples: string[]): Completion[] {
  const clause =
    text
      .replace(FILLED_SLOT, SLOT)
      .split(/\bthen /i)
      .at(-1)
      ?.trimStart() ?? ''
  return examples
    .filter((example) => example.length > clause.length && example.toLowerCase().startsWith(clause.toLowerCase()))
    .sort((a, b) => a.length - b.length)
    .map((example) => {
      const rest = example.slice(clause.length)
      return { shown: example, text: text + (rest.includes(SLOT) ? rest.slice(0, rest.indexOf(SLOT) + 1) : rest) }
    })
}

/** Those that begin with the words come before those that only hold them. */
function matching(options: string[], words: string): string[] {
  const wanted = words.trim().toLowerCase()
  const placeIn = (option: string): number => option.toLowerCase().indexOf(wanted)
  return [...new Set(options)]
    .filter((option) => placeIn(option) >= 0)
    .sort((a, b) => Math.sign(placeIn(a)) - Math.sign(placeIn(b)))
    .slice(0, MOST)
}
