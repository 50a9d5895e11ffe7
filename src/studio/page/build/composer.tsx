import { useCombobox } from 'downshift'
import { CornerDownLeft } from 'lucide-react'
import { type FormEvent, type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { act, useAnswer } from '../api.ts'
import { usePointing } from '../phone/pointing.tsx'
import { useStudio } from '../state.ts'
import { Button, Choice } from '../ui/button.tsx'
import { SentenceText } from '../ui/sentence-text.tsx'
import { type Completion, completionsOf } from './completion.ts'
import { TryCard } from './try-card.tsx'

const KINDS = [
  { value: 'task' as const, name: 'Do' },
  { value: 'assert' as const, name: 'Check' },
]

/** The box in which any sentence is tried. `/` brings the focus here. */
export function Composer(): ReactNode {
  const { project } = useStudio()
  const { frame, keeps, setKeeps } = usePointing()
  const { answer: { actions = [], checks = [] } = {} } = useAnswer('examples', {})
  const [kind, setKind] = useState<'task' | 'assert'>('task')
  const [text, setText] = useState('')
  const input = useRef<HTMLInputElement>(null)
  useEffect(() => {
    const focus = (event: globalThis.KeyboardEvent): void => {
      if (event.key !== '/' || event.defaultPrevented || event.target instanceof HTMLInputElement) return
      event.preventDefault()
      input.current?.focus()
    }
    addEventListener('keydown', focus)
    return () => removeEventListener('keydown', focus)
  }, [])

  const items = completionsOf(text, {
    examples: kind === 'task' ? [...actions, ...checks] : checks,
    plainest: kind === 'task' ? 'Tap "…"' : '"…" is visible',
    elements: frame?.elements ?? [],
  })
  const box = useCombobox<Completion>({
    items,
    inputValue: text,
    selectedItem: null,
    itemToString: (item) => item?.text ?? '',
    onSelectedItemChange: ({ selectedItem }) => selectedItem && setText(selectedItem.text),
    stateReducer(state, { type, changes }) {
      const { InputBlur, InputKeyDownEnter, ItemClick } = useCombobox.stateChangeTypes
      if (type === InputBlur) return { ...changes, selectedItem: null }
      // One completion leads to the next.
      const hasTaken = type === ItemClick || (type === InputKeyDownEnter && state.highlightedIndex >= 0)
      return hasTaken ? { ...changes, isOpen: true, highlightedIndex: -1 } : changes
    },
  })
  const isOpen = box.isOpen && items.length > 0

  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault()
    if (text.trim() === '') return
    box.closeMenu()
    // A sentence that fails stays in the box, to be mended.
    if (await act('try', { kind, sentence: text, keep: keeps })) setText((now) => (now === text ? '' : now))
  }
  const onKeyDown = (event: KeyboardEvent): void => {
    const completion = items[Math.max(0, box.highlightedIndex)]
    if (event.key === 'Enter' && !event.nativeEvent.isComposing && !(isOpen && box.highlightedIndex >= 0))
      void submit(event)
    if (event.key === 'Tab' && !event.shiftKey && isOpen && text !== '' && completion) {
      event.preventDefault()
      setText(completion.text)
      box.setHighlightedIndex(-1)
    }
  }
  const example = kind === 'task' ? 'Tap "Save"' : '"Saved" is visible'
  return (
    <div className="composer">
      <TryCard />
      <form onSubmit={(event) => void submit(event)}>
        <ul {...box.getMenuProps({ 'aria-label': 'Completions' })} className="completions" hidden={!isOpen}>
          {isOpen &&
            items.map((item, index) => (
              <li
                key={item.shown}
                {...box.getItemProps({ item, index, 'aria-selected': index === box.highlightedIndex })}
              >
                <SentenceText text={item.shown} />
                {index === Math.max(0, box.highlightedIndex) && text !== '' && <kbd aria-hidden>Tab</kbd>}
              </li>
            ))}
        </ul>
        <input
          {...box.getInputProps({
            ref: input,
            'aria-label': 'Sentence',
            onChange: ({ currentTarget }: FormEvent<HTMLInputElement>) => setText(currentTarget.value),
            onKeyDown,
          })}
          spellCheck={false}
          placeholder={`Try a sentence, such as ${example}${project.model ? ', or your own words' : ''}`}
        />
        <div className="line">
          <Choice label="Kind of sentence" options={KINDS} value={kind} onChange={setKind} />
          <label className="line grow muted">
            <input type="checkbox" checked={keeps} onChange={({ target }) => setKeeps(target.checked)} />
            Add to the steps
          </label>
          <Button type="submit" kind="primary" Icon={CornerDownLeft} disabled={text.trim() === ''}>
            Try
          </Button>
        </div>
      </form>
    </div>
  )
}
