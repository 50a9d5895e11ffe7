// Studio's page in real Chromium. Later groups use the specs and traces that earlier ones leave.
import { describe } from 'vitest'
import { twoDevices } from './page/devices.ts'
import { useStudio } from './page/rig.ts'
import { liveScreen } from './page/screen.ts'
import { sharing } from './page/sharing.ts'
import { specs } from './page/specs.ts'
import { steps } from './page/steps.ts'
import { guards, traces } from './page/traces.ts'

const rig = useStudio()

describe('the live screen', () => liveScreen(rig))
describe('steps', () => steps(rig))
describe('specs', () => specs(rig))
describe('traces', () => traces(rig))
describe('the server', () => guards(rig))
describe('Studio', () => sharing(rig))
describe('two devices', () => twoDevices(rig))
