import { Smartphone, Unplug } from 'lucide-react'
import type { ReactNode } from 'react'
import type { DeviceView } from '../../protocol.ts'
import { act } from '../api.ts'
import { timeOf } from '../format.ts'
import { linkTo } from '../route.ts'
import { useStudio } from '../state.ts'
import { Button } from '../ui/button.tsx'
import { Empty } from '../ui/empty.tsx'
import { Mark } from '../ui/mark.tsx'
import { SentenceText } from '../ui/sentence-text.tsx'
import { InstructionBox, StopButton } from '../ui/turn-controls.tsx'
import './devices.css'

const STATUS_NAMES: Record<DeviceView['status'], string> = {
  idle: 'Online',
  connecting: 'Connecting',
  ready: 'Ready',
  elsewhere: 'In use',
  offline: 'Not available',
}

export function DevicesView(): ReactNode {
  const { devices, noDevice } = useStudio()
  if (devices.length === 0) {
    return (
      <Empty Icon={Unplug} title="No phone">
        <p>{noDevice}</p>
      </Empty>
    )
  }
  return (
    <div className="scroll devices">
      <div>
        <h2>Devices</h2>
        <p className="muted">
          While Studio runs, <code>vitest-android run</code> and the MCP server queue their tasks here, on a session
          that is already open. A test run that waits for a device gets it as soon as the task at hand is done.
        </p>
        {devices.map((device) => (
          <DeviceCard key={device.serial} device={device} />
        ))}
      </div>
    </div>
  )
}

function DeviceCard({ device }: { device: DeviceView }): ReactNode {
  const { serial, status, detail, model, androidVersion, queue } = device
  const show = async (): Promise<void> => {
    await act('select', { serial })
    location.hash = linkTo('build')
  }
  return (
    <article className="card" aria-label={serial}>
      <header>
        <Smartphone className="muted" />
        <h3>{serial}</h3>
        <span className="grow muted clip">
          {[model, androidVersion && `Android ${androidVersion}`].filter(Boolean).join(' · ')}
        </span>
        <span className="line">
          <span className={`dot ${status}`} /> {STATUS_NAMES[status]}
        </span>
        <Button onClick={() => void show()}>Show its screen</Button>
      </header>
      {detail && <p>{detail}</p>}
      {queue.length === 0 && <p className="muted">Its queue is empty.</p>}
      <ol aria-label="Queue">
        {queue.map((turn) => (
          <li key={turn.id}>
            <div className="line">
              <Mark status={turn.isRunning ? 'running' : 'not run'} />
              <div className="grow">
                <SentenceText text={turn.title} />
                <div className="muted small clip">
                  {[turn.from, timeOf(turn.since), turn.isRunning ? turn.progress : 'Waiting']
                    .filter(Boolean)
                    .join(' · ')}
                </div>
              </div>
              <StopButton turn={turn} />
            </div>
            <InstructionBox turn={turn} />
          </li>
        ))}
      </ol>
    </article>
  )
}
