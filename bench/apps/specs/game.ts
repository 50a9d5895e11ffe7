import { game2048, withStorage } from '../../../fixtures/web/sites.ts'
import { all, type AppSpec, at, check, free, gone, literal, seen, swipe, tap, task } from '../spec.ts'

/** A saved game, with each tile as its column, row and value. */
function saved(...tiles: [number, number, number][]) {
  const cells = [0, 1, 2, 3].map((x) =>
    [0, 1, 2, 3].map((y) => {
      const value = tiles.find(([column, row]) => column === x && row === y)?.[2]
      return value ? { position: { x, y }, value } : null
    }),
  )
  const gameState = { grid: { size: 4, cells }, score: 100, over: false, won: false, keepPlaying: false }
  return async () => withStorage(await game2048(), { gameState, bestScore: 120 })
}

const pair = saved([1, 1, 16], [2, 1, 16], [2, 2, 8])
// Not by its own class, which a mutant may rename while the number is still shown.
const tile = (value: number) => at('.tile-container > * > *', String(value))
/** The points that were just won float over the score, in an element of their own. */
const shows = (css: string, value: number) =>
  `oracle.isTextSeen(oracle.find({ css: '${css}' })[0].firstChild, '${value}')`

export const game: AppSpec = {
  file: import.meta.filename,
  code: /^\/js\/(?!.*polyfill)/,
  tests: [
    literal(
      'joins two tiles',
      pair,
      task('Swipe left on "8"', [swipe(tile(8), 'left')]),
      check('"32" is visible', seen(tile(32))),
    ),
    literal(
      'starts a new game',
      pair,
      task('Tap "New Game"', [tap(at('.restart-button', 'New Game'))]),
      check('"8" is not visible', gone(tile(8))),
      check('"2" is visible', seen(tile(2))),
    ),
    literal(
      'is won at 2048',
      saved([1, 1, 1024], [2, 1, 1024], [2, 2, 8]),
      task('Swipe left on "8"', [swipe(tile(8), 'left')]),
      check('"You win!" is visible within 20 seconds', seen(at('.game-message p', 'You win!'))),
    ),
    free(
      'adds a joined tile to the score',
      pair,
      task(
        'Swipe the board to the left, once',
        [swipe(at('.game-container'), 'left')],
        all(seen(tile(32)), gone(tile(16))),
      ),
      check('the score is 132', shows('.score-container', 132)),
    ),
    free(
      'keeps the best score',
      pair,
      task('Start a new game', [tap(at('.restart-button'))], gone(tile(16))),
      check(
        'the score is 0 and the best score is 120',
        all(shows('.score-container', 0), shows('.best-container', 120)),
      ),
    ),
  ],
}
