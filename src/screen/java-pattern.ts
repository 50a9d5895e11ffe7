// Maestro's patterns are Java's. This says one in JavaScript's syntax, for the flags "imsu".

const TOKEN =
  /\\Q.*?(?:\\E|$)|\\[pPx]\{[^}]*\}|\\[pP].|\\u\w{4}|\\x\w\w|\\k<\w+>|\\.|\(\?(?:>|[imsud]+[:)])|\{\d+,?\d*\}|./gsu
const QUANTIFIER = /^([*+?]|\{\d.*)$/
const BLANKS = '\\t\\p{Zs}'
const BREAKS = '\\n-\\r\\x85\\u2028\\u2029'

const ESCAPES = new Map([
  ['\\h', `[${BLANKS}]`],
  ['\\H', `[^${BLANKS}]`],
  ['\\v', `[${BREAKS}]`],
  ['\\V', `[^${BREAKS}]`],
  ['\\R', `(?:\\r\\n|[${BREAKS}])`],
  ['\\A', '(?<![^])'],
  ['\\z', '(?![^])'],
  ['\\Z', '(?=\\n?(?![^]))'],
])

const POSIX = new Map([
  ['Alpha', 'a-z'],
  ['Lower', 'a-z'],
  ['Upper', 'A-Z'],
  ['Digit', '0-9'],
  ['Alnum', 'a-z0-9'],
  ['XDigit', '0-9a-f'],
  ['Punct', '!-/:-@\\[-`{-~'],
  ['Graph', '!-~'],
  ['Print', ' -~'],
  ['Blank', ' \\t'],
  ['Space', ' \\t-\\r'],
])

/** What JavaScript has no way to say stays as it is, and so does not compile. */
export function fromJava(pattern: string): string {
  const tokens = (pattern.match(TOKEN) ?? []).flatMap((token) =>
    token.startsWith('\\Q') ? Array.from(token.slice(2).replace(/\\E$/, ''), escaped) : token,
  )
  let source = ''
  for (let token = tokens.shift(); token !== undefined; token = tokens.shift()) {
    // A possessive quantifier and an atomic group are read as plain ones.
    if (QUANTIFIER.test(token) && tokens[0] === '+') tokens.shift()
    if (token.startsWith('(?')) source += token.endsWith(')') ? '' : '(?:'
    else if (token === '[') source += classOf(tokens)
    else source += token === ']' || token === '}' ? escaped(token) : atomOf(token)
  }
  return source
}

/** Takes the tokens up to its "]". Java's classes nest, and meet with "&&". */
function classOf(tokens: string[]): string {
  const isNegated = tokens[0] === '^' && tokens.shift() !== undefined
  const member = (token: string): string => (token.startsWith('\\') ? atomOf(token) : escaped(token))
  const sides: string[] = []
  let members: string[] = []
  for (let token = tokens.shift(); token !== ']' || members.length === 0; token = tokens.shift()) {
    if (token === undefined) return '['
    const [next, last = ']'] = tokens
    if (token === '[') members.push(classOf(tokens))
    else if (token === '&' && next === '&') {
      tokens.shift()
      sides.push(members.join('|'))
      members = []
    } else if (next === '-' && !'[]'.includes(last) && !/^\\[dswhvp]/i.test(token)) {
      tokens.splice(0, 2)
      members.push(`[${member(token)}-${member(last)}]`)
    } else members.push(member(token))
  }
  const test = [...sides, members.join('|')].map((side) => `(?=${side})`).join('')
  return `(?:${isNegated ? `(?!${test})` : test}[^])`
}

function atomOf(token: string): string {
  if (/^\\[^a-z\d]/i.test(token)) return escaped(token.slice(1))
  const [, letter, name] = /^\\([pP])\{?(?:Is)?([^}]+)/.exec(token) ?? []
  if (!name) return ESCAPES.get(token) ?? token.replace(/^\\x\{/, '\\u{')
  const posix = token.includes('{Is') ? undefined : POSIX.get(name)
  if (posix) return `[${letter === 'P' ? '^' : ''}${posix}]`
  return isValid(`\\p{Script=${name}}`) ? `\\${letter}{Script=${name}}` : `\\${letter}{${name}}`
}

function escaped(char: string): string {
  return `\\u{${char.codePointAt(0)?.toString(16)}}`
}

export function isValid(source: string): boolean {
  try {
    return Boolean(new RegExp(source, 'u'))
  } catch {
    return false
  }
}
