import { type ReactNode, useEffect, useState } from 'react'
import type { Attachment } from '../../../trace/record.ts'
import { fileUrl } from '../api.ts'
import { SearchBox } from '../ui/search-box.tsx'

/** More would hold the page up. The filter reaches the rest. */
const MOST_LINES = 3000

export function AttachmentView({ attachment }: { attachment: Attachment }): ReactNode {
  const { name, path, contentType, missing } = attachment
  if (missing) return <p className="scroll muted">{missing}</p>
  if (contentType.startsWith('video/')) return <video className="scroll" src={fileUrl(path)} controls />
  if (contentType.startsWith('image/'))
    return (
      <div className="scroll">
        <img src={fileUrl(path)} alt={name} />
      </div>
    )
  return <TextFile name={name} path={path} />
}

function TextFile({ name, path }: { name: string; path: string }): ReactNode {
  const [text, setText] = useState('')
  const [filter, setFilter] = useState('')
  useEffect(() => {
    fetch(fileUrl(path))
      .then((response) => (response.ok ? response.text() : 'The file is gone.'))
      .then(setText, () => setText('Studio does not answer.'))
  }, [path])
  const lines = text.split('\n').filter((line) => line.toLowerCase().includes(filter.toLowerCase()))
  return (
    <>
      <div className="filter">
        <SearchBox label="Filter the lines" value={filter} onChange={setFilter} />
      </div>
      <pre className="scroll log" role="region" aria-label={name} tabIndex={0}>
        {lines.length > MOST_LINES && `The last ${MOST_LINES} of ${lines.length} lines:\n`}
        {lines.slice(-MOST_LINES).join('\n')}
      </pre>
    </>
  )
}
