import { useSyncExternalStore } from 'react'

const VIEWS = ['build', 'specs', 'traces', 'devices'] as const
export type ViewName = (typeof VIEWS)[number]

/** @param item the spec or trace that is open */
export function linkTo(view: ViewName, item?: string): string {
  return `#${new URLSearchParams({ view, ...(item && { item }) }).toString()}`
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange)
  return () => removeEventListener('hashchange', onChange)
}

export function useRoute(): { view: ViewName; item?: string } {
  const parts = new URLSearchParams(useSyncExternalStore(subscribe, () => location.hash).slice(1))
  return { view: VIEWS.find((view) => view === parts.get('view')) ?? 'build', item: parts.get('item') ?? undefined }
}
