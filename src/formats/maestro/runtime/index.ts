// `vitest-android/maestro`: what a compiled flow needs besides sentences.
export { number, ordinal, orientation, permission, point } from '../words.ts'
export { optional, pause, repeat, retry, travel } from './control.ts'
export { type FlowSettings, flow } from './flow.ts'
export { random } from './random.ts'
export { copied, copy, extractText, js } from './scripts.ts'
