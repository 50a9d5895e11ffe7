import { weUi } from '../../../fixtures/web/sites.ts'
import { all, type AppSpec, at, check, fill, free, gone, is, literal, seen, tap, task } from '../spec.ts'

const dialogs = () => weUi('dialog')
const sheet = () => weUi('actionsheet')

export const weui: AppSpec = {
  file: import.meta.filename,
  code: /example\.js$|\.html$/,
  tests: [
    literal(
      'opens and closes a dialog',
      dialogs,
      task('Tap "样式一"', [tap(at('#showIOSDialog1', '样式一'))]),
      check('"弹窗标题" is visible', seen(at('#js_title1', '弹窗标题'))),
      task('Tap "主操作"', [tap(at('#iosDialog1 a', '主操作'))]),
      check('"弹窗标题" is not visible', gone(at('#js_title1'))),
    ),
    literal(
      'slides a menu up',
      sheet,
      task('Tap #showIOSActionSheet', [tap(at('#showIOSActionSheet'))]),
      check('"负向菜单" is visible', seen(at('#iosActionsheet div', '负向菜单'))),
    ),
    literal(
      'warns of a long amount',
      () => weUi('form_input_status'),
      task('Type "123456789" into #js_current_input', [fill(at('#js_current_input'), '123456789')]),
      check('"最多支持8位数" is visible', seen(at('#js_current_tips', '最多支持8位数'))),
    ),
    free(
      'offers two ways out of a dialog',
      dialogs,
      task('打开第二种样式的对话框', [tap(at('#showIOSDialog2'))], 'iosDialog2.checkVisibility()'),
      check(
        '对话框里有“辅助操作”和“负向操作”两个按钮',
        all(seen(at('#iosDialog2 a', '辅助操作')), seen(at('#iosDialog2 a', '负向操作'))),
      ),
    ),
    free(
      'turns a switch on',
      () => weUi('form_switch'),
      task('打开第一个开关', [tap(at('#cb'))], is(at('#cb'), ':checked')),
      check('第一个开关是开着的', all(seen(at('#cb')), is(at('#cb'), ':checked'))),
    ),
    free(
      'goes from the menu to a page',
      weUi,
      task(
        '展开“操作反馈”，进入 Dialog 页面',
        [tap(at('.js_category', '操作反馈')), tap(at('[data-id=dialog]', 'Dialog'))],
        seen(at('.page.dialog .page__desc', '对话框')),
      ),
      check('页面的副标题是“对话框”', seen(at('.page.dialog .page__desc', '对话框'))),
    ),
    free(
      'offers to cancel its menu',
      sheet,
      task('弹出菜单', [tap(at('#showIOSActionSheet'))], is(at('#iosActionsheet'), '.weui-actionsheet_toggle')),
      check('菜单里有“取消”', seen(at('#iosActionsheetCancel', '取消'))),
    ),
  ],
}
