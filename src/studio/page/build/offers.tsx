import { Copy, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ElementView, Offer } from '../../protocol.ts'
import { act, useAnswer } from '../api.ts'
import { usePointing } from '../phone/pointing.tsx'
import { IconButton } from '../ui/button.tsx'
import { SentenceText } from '../ui/sentence-text.tsx'

export function Offers({ element, read }: { element: ElementView; read: number }): ReactNode {
  const { keeps, type, choose } = usePointing()
  const { answer } = useAnswer('offers', { read, index: element.index })
  // A screen with a clock is read again and again, and its sentences must not blink each time.
  const [offers, setOffers] = useState(answer)
  if (answer && answer !== offers) setOffers(answer)
  if (!offers) return null
  if (offers.length === 0) {
    return (
      <p className="muted">
        No literal sentence names this element alone. Describe it in your own words, and a model finds it.
      </p>
    )
  }
  const use = ({ kind, sentence, needsText }: Offer): void => {
    choose(element, false)
    if (needsText) type({ field: element, text: '' })
    else void act('try', { kind, sentence, keep: keeps })
  }
  const groups = {
    Do: offers.filter(({ kind }) => kind === 'task'),
    Check: offers.filter(({ kind }) => kind !== 'task'),
  }
  // A text is there to be read, so its checks come first.
  const ordered = element.isControl ? Object.entries(groups) : Object.entries(groups).reverse()
  return ordered.map(
    ([name, group]) =>
      group.length > 0 && (
        <div key={name} role="group" aria-label={name}>
          <h3>{name}</h3>
          {group.map((offer) => (
            <div key={offer.sentence} className="offer">
              <button
                type="button"
                title={keeps ? 'Run it, and add it to the steps' : 'Run it'}
                onClick={() => use(offer)}
              >
                <Plus />
                <SentenceText text={offer.sentence} />
              </button>
              <IconButton label="Copy" Icon={Copy} onClick={() => void navigator.clipboard.writeText(offer.sentence)} />
            </div>
          ))}
        </div>
      ),
  )
}
