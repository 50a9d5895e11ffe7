import type { Input } from '../fixtures/index.ts'

const POP_UP_BUTTON = /^(android:id\/button\d|com\.android\.permissioncontroller:id\/)/

/** What a run touched, in order. Swipes and keys are left out: how far to scroll depends on the screen. */
export function routeOf(inputs: readonly Input[]): string[] {
  return touchesOf(inputs).map(placeOf)
}

/** The first touch that landed elsewhere than the good app's run did at that point. A run may stop early. */
export function wrongTapIn(inputs: readonly Input[], good: readonly Input[]): string | undefined {
  const expected = touchesOf(good)
  const knownScreens = new Set(expected.map(({ screen }) => screen))
  const isOnNewPopUp = ({ screen, target }: Input): boolean =>
    !knownScreens.has(screen) && POP_UP_BUTTON.test(target?.key ?? '')
  const touches = touchesOf(inputs.filter((input) => !isOnNewPopUp(input)))
  for (const [index, touch] of touches.entries()) {
    const wanted = expected[index]
    if (wanted && placeOf(wanted) === placeOf(touch)) continue
    return `Touch ${index + 1} landed on ${describe(touch)}; the good app's ${wanted ? `landed on ${describe(wanted)}` : 'run had ended'}.`
  }
  return undefined
}

/** Focusing a field and filling it count as one touch, because a field that has the focus needs no tap. */
function touchesOf(inputs: readonly Input[]): Input[] {
  const touches = inputs.filter(({ kind }) => kind !== 'swipe' && kind !== 'key')
  return touches.filter((touch, index) => {
    const next = touches[index + 1]
    return !(next?.kind === 'text' && placeOf(next) === placeOf(touch))
  })
}

function placeOf({ screen, target, landed }: Input): string {
  return [screen, target?.row, target?.key ?? landed].filter(Boolean).join(' > ')
}

function describe(input: Input): string {
  return input.target ? `${placeOf(input)} ("${input.target.label}")` : placeOf(input)
}
