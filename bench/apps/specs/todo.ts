import { todoMvc, withStorage } from '../../../fixtures/web/sites.ts'
import {
  type AppSpec,
  at,
  check,
  enter,
  fill,
  free,
  gone,
  is,
  literal,
  restart,
  seen,
  tap,
  task,
  texts,
} from '../spec.ts'

const todos = [
  { id: 1, title: 'Buy milk', completed: false },
  { id: 2, title: 'Walk the dog', completed: false },
  { id: 3, title: 'Pay rent', completed: true },
]
const vanilla = async () => withStorage(await todoMvc('vanillajs'), { 'todos-vanillajs': { todos } })
const vue = async () => withStorage(await todoMvc('vue'), { 'todos-vuejs': todos })

const ITEMS = '#todo-list label'
const item = (title: string) => at(ITEMS, title)
const boxOf = (title: string) => at(ITEMS, title, '.toggle')

export const todo: AppSpec = {
  file: import.meta.filename,
  code: /^\/js\//,
  tests: [
    literal(
      'adds an item',
      () => todoMvc('backbone'),
      task('Type "Buy milk" into "What needs to be done?", then press enter', [
        fill(at('#new-todo'), 'Buy milk'),
        enter,
      ]),
      check('"Buy milk" is visible', seen(item('Buy milk'))),
      check('#todo-count shows "1 item left"', seen(at('#todo-count', '1 item left'))),
    ),
    literal(
      'hides the finished items',
      vanilla,
      task('Tap "Active"', [tap(at('#filters a', 'Active'))]),
      check('"Pay rent" is not visible', gone(item('Pay rent'))),
      check('"Walk the dog" is visible', seen(item('Walk the dog'))),
    ),
    literal(
      'keeps its items over a restart',
      vanilla,
      task('Tap #toggle-all', [tap(at('#toggle-all'))]),
      task('Restart the app', [restart]),
      check('"Clear completed (3)" is visible', seen(at('#clear-completed', 'Clear completed (3)'))),
    ),
    free(
      'counts what is left',
      vanilla,
      task('Mark "Walk the dog" as done', [tap(boxOf('Walk the dog'))], is(boxOf('Walk the dog'), ':checked')),
      check('the counter says that 1 item is left', seen(at('#todo-count', '1 item left'))),
    ),
    free(
      'lists the finished items',
      vanilla,
      task('Show only the finished items', [tap(at('#filters li:nth-child(3) a'))], gone(item('Buy milk'))),
      check('"Pay rent" is the only item in the list', texts(ITEMS, ['Pay rent'])),
    ),
    free(
      'puts a new item last',
      vue,
      task('Add an item called "Call mum"', [fill(at('#new-todo'), 'Call mum'), enter], seen(item('Call mum'))),
      check(
        '"Call mum" comes after "Pay rent" in the list',
        `oracle.texts('${ITEMS}').join().match(/Pay rent,(.*,)?Call mum(,|$)/)`,
      ),
    ),
  ],
}
