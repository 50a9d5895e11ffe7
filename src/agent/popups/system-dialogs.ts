import type { Screen } from '../../screen/screen.ts'
import type { Selector } from '../../screen/selector.ts'
import type { PermissionPolicy } from '../settings.ts'

// Everything here goes by package and id, which stay the same in every language.

const PERMISSION_PACKAGE = /^com\.(google\.)?android\.(permissioncontroller|packageinstaller)$/

const PERMISSION_BUTTONS: Record<PermissionPolicy, string[]> = {
  grant: [
    'permission_allow_foreground_only_button',
    'permission_allow_all_button',
    'permission_allow_button',
    'permission_allow_one_time_button',
  ],
  deny: ['permission_deny_button', 'permission_deny_and_dont_ask_again_button'],
  ask: [],
}

const NOTICES = [
  { name: 'the offer to save a password', sign: 'autofill_save_no', button: 'autofill_save_no' },
  { name: 'the offer to fill in a form', sign: 'autofill_dialog_no', button: 'autofill_dialog_no' },
  { name: 'the full-screen notice', sign: 'immersive_cling_title', button: 'ok' },
]

function has(screen: Screen, id: string): boolean {
  return screen.elements.some((element) => element.id === id)
}

export function isSystemDialog(screen: Screen): boolean {
  return screen.package === 'android' || PERMISSION_PACKAGE.test(screen.package)
}

/** For "… keeps stopping" and "… isn't responding": the button that does the least. */
export function crashDialogButton(screen: Screen): Selector | undefined {
  const id =
    screen.package === 'android' && ['aerr_wait', 'aerr_close', 'aerr_restart'].find((name) => has(screen, name))
  return id ? { id } : undefined
}

/** Android's own dialogs that get in a test's way, and the button that answers each. */
export function systemInterruption(
  screen: Screen,
  permissions: PermissionPolicy,
): { name: string; button: Selector } | undefined {
  if (PERMISSION_PACKAGE.test(screen.package)) {
    const id = PERMISSION_BUTTONS[permissions].find((button) => has(screen, button))
    return id ? { name: `a permission request (${permissions})`, button: { id } } : undefined
  }
  // A notice may be a window over the app's.
  const androids = screen.elements.filter((element) => ['android', 'com.android.systemui'].includes(element.package))
  const notice = NOTICES.find(({ sign }) => androids.some(({ id }) => id === sign))
  return notice ? { name: notice.name, button: { id: notice.button } } : undefined
}
