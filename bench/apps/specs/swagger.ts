import { swaggerUi } from '../../../fixtures/web/sites.ts'
import { all, type AppSpec, at, check, enter, fill, free, gone, is, literal, seen, tap, task } from '../spec.ts'

// By tag and text where that is enough, since one mutant of React takes every class away.
const summary = (text: string) => at('button div', text)
const operation = (id: string) => at(`[id^="operations-${id}"] .opblock-summary`)
const authorize = at('button:not([type=submit])', 'Authorize')

export const swagger: AppSpec = {
  file: import.meta.filename,
  code: /swagger-ui-bundle\.js$/,
  tests: [
    literal(
      'opens an operation',
      swaggerUi,
      task('Tap text containing "List visits"', [tap(operation('visits-get'))]),
      check('"No parameters" is visible', seen(at('p', 'No parameters'))),
    ),
    literal(
      'opens and closes its dialog',
      swaggerUi,
      task('Tap "Authorize"', [tap(authorize)]),
      check('"Available authorizations" is visible', seen(at('h3', 'Available authorizations'))),
      task('Tap "Close"', [tap(at('button', 'Close'))]),
      check('text containing "List pets" is visible', seen(summary('List pets'))),
    ),
    free(
      'folds a group away',
      swaggerUi,
      task('Collapse the pets group', [tap(at('#operations-tag-pets'))], gone(summary('Add a pet'))),
      check(
        '"List visits" is listed, and "List pets" is not',
        all(seen(summary('List visits')), gone(summary('List pets'))),
      ),
    ),
    free(
      'takes a key',
      swaggerUi,
      task(
        'Authorize with the key "abc123", and leave the dialog open',
        [tap(at('.auth-wrapper .authorize')), fill(at('.modal-ux input'), 'abc123'), enter],
        gone(at('.modal-ux input')),
      ),
      check(
        'the dialog says "Authorized" and offers to log out',
        all(seen(at('h6', 'Authorized')), seen(at('button', 'Logout'))),
      ),
    ),
    free(
      "shows an operation's parameters",
      swaggerUi,
      task(
        'Open the operation that lists pets',
        [tap(operation('pets-get'))],
        is(at('#operations-pets-get_pets_json'), ':has(table)'),
      ),
      check('there is a parameter named limit', seen(at('.parameter__name', 'limit'))),
    ),
  ],
}
