import { useEffect, useState, useSyncExternalStore } from 'react'
import type { Frame } from '../../protocol.ts'
import { call } from '../api.ts'

const RETRY = 500

function subscribe(onChange: () => void): () => void {
  document.addEventListener('visibilitychange', onChange)
  return () => document.removeEventListener('visibilitychange', onChange)
}

/** The device's live screen. A page that is out of sight asks for none, and so leaves the phone alone. */
export function useFrame(serial: string | undefined): Frame | undefined {
  const [latest, setLatest] = useState<{ serial: string; frame: Frame }>()
  const isHidden = useSyncExternalStore(subscribe, () => document.hidden)
  useEffect(() => {
    if (!serial || isHidden) return undefined
    const gone = new AbortController()
    const follow = async (): Promise<void> => {
      for (let after = 0; !gone.signal.aborted; ) {
        const frame = await call('frame', { serial, after }, gone.signal).catch(
          () => new Promise<undefined>((resolve) => setTimeout(resolve, RETRY)),
        )
        if (!frame) continue
        after = frame.version
        setLatest({ serial, frame })
      }
    }
    void follow()
    return () => gone.abort()
  }, [serial, isHidden])
  return latest?.serial === serial ? latest?.frame : undefined
}
