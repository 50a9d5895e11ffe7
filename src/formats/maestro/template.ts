// Maestro's `${…}`: from "${" to the last "}" before the next "$". A backslash before it makes it text.
const PLACEHOLDER = /(\\?)\$\{([^$]*)\}/g

export type Piece = string | { script: string }

export function piecesOf(template: string): Piece[] {
  const pieces: Piece[] = []
  let plain = ''
  let from = 0
  for (const { 0: whole, 1: escape, 2: script = '', index } of template.matchAll(PLACEHOLDER)) {
    plain += template.slice(from, index) + (escape ? whole.slice(1) : '')
    from = index + whole.length
    if (escape || script.trim() === '') continue
    pieces.push(plain, { script: script.trim() })
    plain = ''
  }
  return [...pieces, plain + template.slice(from)].filter((piece) => piece !== '')
}

/** The text, if no script has a part in it. */
export function plainOf(template: string): string | undefined {
  const pieces = piecesOf(template)
  return pieces.every((piece) => typeof piece === 'string') ? pieces.join('') : undefined
}

/** Whether a `${…}` stays text because of a "$" inside it. */
export function hasUnreadScript(template: string): boolean {
  return /(?<!\\)\$\{[^$}]*\$[^}]*\}/.test(template)
}

/** The script, if that is all there is. Maestro takes one with a "$" in it for text, so that `${price == '$5'}` always holds. */
export function scriptOf(template: string): string | undefined {
  const trimmed = template.trim()
  const [first, ...rest] = piecesOf(trimmed)
  if (typeof first === 'object' && rest.length === 0) return first.script
  const inner = /^\$\{(.*)\}$/s.exec(trimmed)?.[1]
  const isOne = inner?.includes('$') && (!inner.includes('${') || inner.includes('`'))
  return isOne ? inner?.trim() : undefined
}

/** How Maestro reads a condition's value, except that NaN is false. */
export function isTruthy(value: string): boolean {
  return !['', 'undefined', 'null', 'NaN'].includes(value.trim()) && !/^false$/i.test(value) && Number(value) !== 0
}
