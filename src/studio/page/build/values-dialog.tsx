import { Lock, X } from 'lucide-react'
import { type FormEvent, type ReactNode, useState } from 'react'
import { act, call } from '../api.ts'
import { useStudio } from '../state.ts'
import { Button, IconButton } from '../ui/button.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { SentenceText } from '../ui/sentence-text.tsx'

const BLANK = { name: '', text: '', isSecret: false }

export function ValuesDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { values } = useStudio().draft
  const unset = values.find(({ isSet }) => !isSet)
  const [value, setValue] = useState(unset ? { ...BLANK, name: unset.name, isSecret: true } : BLANK)
  const [error, setError] = useState<string>()
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    setError(undefined)
    call('setValue', value).then(
      () => setValue(BLANK),
      ({ message }: Error) => setError(message),
    )
  }
  return (
    <Dialog title="Values" onClose={onClose}>
      <form onSubmit={submit}>
        <p className="muted">
          A sentence uses a value as <SentenceText text="{name}" />. A secret is masked everywhere, and the spec reads
          it from the environment.
        </p>
        {values.length > 0 && (
          <ul className="values" aria-label="Values">
            {values.map(({ name, text, variable, isSet }) => (
              <li key={name} className="line">
                <SentenceText text={`{${name}}`} />
                {variable && <Lock className="muted" aria-label="secret" />}
                <span className="grow clip">{variable ? <code>${variable}</code> : text}</span>
                {!isSet && <span className="tag">not set</span>}
                <IconButton
                  label={`Remove ${name}`}
                  Icon={X}
                  onClick={() => void act('setValue', { name, isSecret: false })}
                />
              </li>
            ))}
          </ul>
        )}
        <div className="line">
          <label className="field grow">
            Name
            <input required value={value.name} onChange={({ target }) => setValue({ ...value, name: target.value })} />
          </label>
          <label className="field grow">
            Text
            <input
              type={value.isSecret ? 'password' : 'text'}
              autoComplete="off"
              value={value.text}
              onChange={({ target }) => setValue({ ...value, text: target.value })}
            />
          </label>
        </div>
        {error && (
          <p className="problem" role="alert">
            {error}
          </p>
        )}
        <footer>
          <label className="line grow">
            <input
              type="checkbox"
              checked={value.isSecret}
              onChange={({ target }) => setValue({ ...value, isSecret: target.checked })}
            />
            It is a secret
          </label>
          <Button type="submit" kind="primary">
            Set
          </Button>
        </footer>
      </form>
    </Dialog>
  )
}
