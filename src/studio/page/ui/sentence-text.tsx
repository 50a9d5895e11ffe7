import type { ReactNode } from 'react'

const MARKED = /("[^"]*"|(?<!\S)#[\w.:/-]+|\{[\p{L}_][\p{L}\p{N}_]*\}|‹secret [^›]*›)/u
const CLASSES: Record<string, string> = { '"': 'quoted', '#': 'id', '{': 'parameter', '‹': 'parameter' }

/** A sentence with its quotes, ids and parameters in colour. Each is isolated, so that a right-to-left label moves nothing. */
export function SentenceText({ kind, text }: { kind?: string; text: string }): ReactNode {
  return (
    <span className="sentence">
      {kind && kind !== 'task' && kind !== 'launch' && (
        <>
          <span className="keyword">{kind}</span>{' '}
        </>
      )}
      {text.split(MARKED).map((piece, index) =>
        index % 2 === 0 ? (
          piece
        ) : (
          <bdi key={index} className={CLASSES[piece.charAt(0)]}>
            {piece}
          </bdi>
        ),
      )}
    </span>
  )
}
