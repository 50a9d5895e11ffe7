import { basename } from 'node:path'
import type { AppSpec, AppTest } from '../spec.ts'
import { canvas } from './canvas.ts'
import { game } from './game.ts'
import { jquery } from './jquery-mobile.ts'
import { signature } from './signature.ts'
import { swagger } from './swagger.ts'
import { todo } from './todo.ts'
import { weui } from './weui.ts'

export interface ListedTest extends AppTest, Omit<AppSpec, 'tests'> {
  /** Such as `todo: adds an item`. */
  id: string
}

export const SPECS = [todo, game, jquery, swagger, weui, signature]

export const TESTS: ListedTest[] = SPECS.flatMap(listed)

/** No mutants are drawn for these: the oracle cannot see what a canvas shows. */
export const CANVAS_TESTS: ListedTest[] = listed(canvas)

function listed({ tests, ...spec }: AppSpec): ListedTest[] {
  return tests.map((test) => ({ ...spec, ...test, id: `${basename(spec.file, '.ts')}: ${test.name}` }))
}
