import { createContext, useContext, useEffect, useState } from 'react'
import type { DeviceView, StudioState } from '../protocol.ts'

const RETRY = 1000

export const StateContext = createContext<StudioState | undefined>(undefined)

/** Follows the server's state, and finds the server again after it has been away. */
export function useServerState(): { state?: StudioState; isConnected: boolean } {
  const [state, setState] = useState<StudioState>()
  const [isConnected, setConnected] = useState(true)
  useEffect(() => {
    let events: EventSource
    let retry: number | undefined
    const connect = (): void => {
      events = new EventSource('events')
      events.addEventListener('message', ({ data }: MessageEvent<string>) => {
        setState(JSON.parse(data) as StudioState)
        setConnected(true)
      })
      // A browser gives up by itself on any answer but the stream.
      events.addEventListener('error', () => {
        events.close()
        setConnected(false)
        retry = window.setTimeout(connect, RETRY)
      })
    }
    connect()
    return () => {
      clearTimeout(retry)
      events.close()
    }
  }, [])
  return { state, isConnected }
}

export function useStudio(): StudioState {
  const state = useContext(StateContext)
  if (!state) throw new Error('The state has not arrived.')
  return state
}

/** The device that the page shows. */
export function useDevice(): DeviceView | undefined {
  const { devices, selected } = useStudio()
  return devices.find(({ serial }) => serial === selected)
}
