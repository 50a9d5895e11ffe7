import { type FormEvent, type ReactNode, useState } from 'react'
import type { StepView } from '../../protocol.ts'
import { call, useAnswer } from '../api.ts'
import { useStudio } from '../state.ts'
import { Button, Choice } from '../ui/button.tsx'
import { Dialog } from '../ui/dialog.tsx'
import { Mark } from '../ui/mark.tsx'
import { toast } from '../ui/toasts.tsx'

type Format = 'md' | 'ts' | 'js'

const FORMATS: { value: Format; name: string }[] = [
  { value: 'md', name: 'Markdown' },
  { value: 'ts', name: 'TypeScript' },
]
/** Jest reads TypeScript only with a transform. */
const JEST_FORMATS = FORMATS.toSpliced(1, 0, { value: 'js', name: 'JavaScript' })

const NOT_SAVED = 'Nothing was saved, as the steps did not all pass from a fresh start of the app.'

export function SaveDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { draft, project } = useStudio()
  const { answer: specs } = useAnswer('specs', {})
  const [name, setName] = useState(draft.saved?.test ?? nameFor(draft.steps))
  const [format, setFormat] = useState<Format>('md')
  const [typedFile, setTypedFile] = useState<string>()
  const [isSaving, setSaving] = useState(false)
  const [refusal, setRefusal] = useState<{ file: string; error?: string }>()
  // Beside the project's other specs, where its runner is sure to look.
  const folder = specs?.find(({ isFlow }) => !isFlow)?.file.replace(/[^/]*$/, '') ?? 'specs/'
  const file = typedFile ?? `${folder}${slugOf(name)}.spec.${format}`
  const refused = refusal?.file === file ? refusal : undefined
  const isTaken = refused !== undefined && refused.error === undefined

  const save = async (overwrite: boolean): Promise<void> => {
    setSaving(true)
    setRefusal(undefined)
    try {
      const result = await call('save', { name, file, overwrite })
      if (result === 'exists') return setRefusal({ file })
      if (result === 'failed')
        toast(draft.clearsData ? NOT_SAVED : `${NOT_SAVED} If they change what it stores, start with its data cleared.`)
      onClose()
    } catch (error) {
      setRefusal({ file, error: (error as Error).message })
    } finally {
      setSaving(false)
    }
  }
  const submit = (event: FormEvent): void => {
    event.preventDefault()
    void save(false)
  }
  const changeFormat = (next: typeof format): void => {
    setFormat(next)
    setTypedFile(typedFile?.replace(/\.(md|ts|js)$/, `.${next}`))
  }
  const done = draft.steps.filter(({ record }) => record).length
  return (
    <Dialog title="Save as a spec" onClose={onClose}>
      <form onSubmit={submit}>
        <label className="field">
          Name of the test
          <input
            required
            value={name}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <Choice
          label="Format"
          options={project.runner === 'jest' ? JEST_FORMATS : FORMATS}
          value={format}
          onChange={changeFormat}
        />
        <label className="field">
          File
          <input required spellCheck={false} value={file} onChange={({ target }) => setTypedFile(target.value)} />
        </label>
        {refused ? (
          <p className="problem" role="alert">
            {refused.error ?? `${file} exists. Choose another name, or replace all of its tests and its recording.`}
          </p>
        ) : (
          <p className="muted">
            The steps run once more from a fresh start, and are saved with their recording if they pass.
            {!project.hasConfig && ' The project has no config yet, so one is written too.'}
          </p>
        )}
        <footer>
          <span className="line grow muted" role="status">
            {isSaving && draft.isRunning && (
              <>
                <Mark status="running" /> Step {Math.min(done + 1, draft.steps.length)} of {draft.steps.length}
              </>
            )}
          </span>
          {isTaken && (
            <Button kind="danger" onClick={() => void save(true)}>
              Replace it
            </Button>
          )}
          <Button type="submit" kind="primary" disabled={isSaving || isTaken}>
            Run and save
          </Button>
        </footer>
      </form>
    </Dialog>
  )
}

/** A test is about what it checks last. */
function nameFor(steps: StepView[]): string {
  const { sentence = '' } = steps.findLast(({ kind }) => kind !== 'task') ?? steps.at(-1) ?? {}
  const plain = sentence
    .replace(/["#*_`{}<>[\]\\]/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, 80)
    .trim()
  return plain.charAt(0).toUpperCase() + plain.slice(1)
}

function slugOf(name: string): string {
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.slice(0, 6)
      .join('-') ?? 'first'
  )
}
