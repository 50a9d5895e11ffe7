import {
  ArrowLeft,
  House,
  Hourglass,
  KeyboardOff,
  LoaderCircle,
  Pointer,
  RotateCcw,
  SquareMousePointer,
  Unplug,
} from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { DeviceView } from '../../protocol.ts'
import { act } from '../api.ts'
import { useDevice, useStudio } from '../state.ts'
import { Choice, IconButton } from '../ui/button.tsx'
import { Empty } from '../ui/empty.tsx'
import './phone.css'
import { usePointing } from './pointing.tsx'
import { Screen } from './screen.tsx'
import { TypeBox } from './type-box.tsx'

const MODES = [
  { value: 'touch' as const, name: 'Touch', Icon: Pointer },
  { value: 'pick' as const, name: 'Pick', Icon: SquareMousePointer },
]

export function PhonePane(): ReactNode {
  const { project, draft } = useStudio()
  const device = useDevice()
  const { frame, keeps, choose } = usePointing()
  const [mode, setMode] = useState<'touch' | 'pick'>('touch')
  const isLive = device?.status === 'ready' && frame !== undefined
  const press = (sentence: string): void => void act('try', { kind: 'task', sentence, keep: keeps })
  const changeMode = (next: typeof mode): void => {
    setMode(next)
    choose(undefined, false)
  }
  return (
    <section className="phone-pane" aria-label="Phone">
      <header>
        <Choice label="What a click does" options={MODES} value={mode} onChange={changeMode} />
        <IconButton
          label={draft.clearsData ? 'Start the app with no data' : 'Restart the app'}
          Icon={RotateCcw}
          disabled={!isLive || !project.app}
          onClick={() => void act('restartApp', {})}
        />
      </header>
      <div className="stage">
        {isLive ? (
          <Screen serial={device.serial} frame={frame} isPicking={mode === 'pick'} />
        ) : (
          <div className="screen blank" role="status">
            <NoScreen device={device} />
          </div>
        )}
        <TypeBox />
      </div>
      <footer>
        <IconButton label="Press back" Icon={ArrowLeft} disabled={!isLive} onClick={() => press('Press back')} />
        <IconButton label="Press home" Icon={House} disabled={!isLive} onClick={() => press('Press home')} />
        <IconButton
          label="Hide the keyboard"
          Icon={KeyboardOff}
          disabled={!isLive || !frame.keyboard}
          onClick={() => press('Hide the keyboard')}
        />
      </footer>
    </section>
  )
}

function NoScreen({ device }: { device?: DeviceView }): ReactNode {
  const { noDevice, devices } = useStudio()
  const problem = device ? device.status === 'offline' && device.detail : (noDevice ?? devices[0]?.detail)
  if (problem) {
    return (
      <Empty Icon={Unplug} title="No phone">
        <p>{problem}</p>
        <p>
          {device ? (
            'Studio goes on as soon as it is back.'
          ) : (
            <>
              To try Studio with no phone, start it with <code className="nowrap">--demo</code>.
            </>
          )}
        </p>
      </Empty>
    )
  }
  if (device?.status === 'elsewhere') {
    return (
      <Empty Icon={Hourglass} title="In use">
        <p>{device.detail}</p>
      </Empty>
    )
  }
  return (
    <Empty Icon={LoaderCircle} title="Connecting">
      <p>{device?.detail ?? 'Starting Appium on the phone. This takes a few seconds, once.'}</p>
    </Empty>
  )
}
