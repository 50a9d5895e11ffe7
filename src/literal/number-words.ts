const SMALL = 'zero one two three four five six seven eight nine ten'
const TEENS = 'eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'

export const NUMBER_WORDS: ReadonlyMap<string, number> = new Map([
  ...`${SMALL} ${TEENS}`.split(' ').map((word, index) => [word, index] as const),
  ...TENS.split(' ').map((word, index) => [word, 20 + 10 * index] as const),
])
