import { jqueryMobile } from '../../../fixtures/web/sites.ts'
import { all, type AppSpec, at, check, choose, free, is, literal, seen, swipe, tap, task } from '../spec.ts'

const inbox = () => jqueryMobile('swipe-list#demo-page')
const sender = (name: string) => at('#list h3', name)
const POPUP_TEXT = 'This is a completely basic popup, no options set.'

export const jquery: AppSpec = {
  file: import.meta.filename,
  code: /jquery\.mobile\.min\.js$|\.html$/,
  tests: [
    literal(
      'opens a pop-up',
      () => jqueryMobile('popup'),
      task('Tap "Basic Popup"', [tap(at('a[href="#popupBasic"]', 'Basic Popup'))]),
      check(`"${POPUP_TEXT}" is visible`, seen(at('#popupBasic p', POPUP_TEXT))),
    ),
    literal(
      'picks from a drop-down',
      () => jqueryMobile('selectmenu'),
      task('Tap #select-native-1, then tap "The 3rd Option"', [
        choose(at('#select-native-1-button'), 'The 3rd Option'),
      ]),
      check('"The 3rd Option" is visible', seen(at('#select-native-1-button > :not(select)', 'The 3rd Option'))),
    ),
    literal(
      'asks before it deletes a mail',
      inbox,
      task('Swipe left on "Mike Taylor"', [swipe(sender('Mike Taylor'), 'left')]),
      check(
        'text containing "Are you sure you want to delete" is visible',
        seen(at('#question', 'Are you sure you want to delete:')),
      ),
    ),
    free(
      'deletes a mail',
      inbox,
      task(
        'Swipe the first mail to the left, and agree to delete it',
        [swipe(sender('Avery Walker'), 'left'), tap(at('#yes'))],
        `oracle.texts('#list h3')[0] !== 'Avery Walker'`,
      ),
      check('the first mail in the inbox is from Amazon.com', `oracle.texts('#list h3')[0] === 'Amazon.com'`),
    ),
    free(
      'goes to another page',
      () => jqueryMobile('pages-multi-page'),
      task('Open page two with its button', [tap(at('a.ui-btn[href="#two"]'))], is(at('#two'), '.ui-page-active')),
      check(
        'the page is headed "Two" and offers a way back to page one',
        all(seen(at('#two h1, #two h2', 'Two')), seen(at('#two a', 'Back to page "one"'))),
      ),
    ),
    free(
      'ticks a box',
      () => jqueryMobile('checkboxradio-checkbox'),
      task('Tick "Check me"', [tap(at('.ui-checkbox', 'Check me'))], is(at('[name="checkbox-0 "]'), ':checked')),
      check(
        'the "Check me" box is ticked',
        all(seen(at('label.ui-checkbox-on', 'Check me')), is(at('[name="checkbox-0 "]'), ':checked')),
      ),
    ),
  ],
}
