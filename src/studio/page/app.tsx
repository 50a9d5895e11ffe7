import { Unplug } from 'lucide-react'
import type { ReactNode } from 'react'
import './app.css'
import { Bars } from './bars.tsx'
import { BuildView } from './build/build-view.tsx'
import { DevicesView } from './devices/devices-view.tsx'
import { PhonePane } from './phone/phone-pane.tsx'
import { PointingProvider } from './phone/pointing.tsx'
import { useRoute } from './route.ts'
import { SpecsView } from './specs/specs-view.tsx'
import { StateContext, useServerState } from './state.ts'
import { TopBar } from './top-bar.tsx'
import { TracesView } from './traces/traces-view.tsx'
import { Toasts } from './ui/toasts.tsx'

export function App(): ReactNode {
  const { state, isConnected } = useServerState()
  return (
    <StateContext value={state}>
      {state && <TopBar />}
      {!isConnected && (
        <div className="bar bad" role="alert">
          <Unplug />
          <span>
            {state?.pause ? (
              'The test has gone on. You can close this page.'
            ) : (
              <>
                Studio has stopped. Start it again with <code>npx vitest-android studio</code>, and this page goes on
                where it was.
              </>
            )}
          </span>
        </div>
      )}
      {state && isConnected && <Bars />}
      {state && (
        <main inert={!isConnected}>
          <CurrentView />
        </main>
      )}
      <Toasts />
    </StateContext>
  )
}

function CurrentView(): ReactNode {
  const { view, item } = useRoute()
  if (view === 'traces') return <TracesView id={item} />
  if (view === 'devices') return <DevicesView />
  return (
    <PointingProvider>
      <div className="with-phone">
        <PhonePane />
        {view === 'build' ? <BuildView /> : <SpecsView file={item} />}
      </div>
    </PointingProvider>
  )
}
