import { createHash, randomBytes } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../core/errors.ts'
import { writeWhole } from '../core/files.ts'
import { isRunning } from '../core/process-mark.ts'
import { parseAnswer } from './answer.ts'
import { TimedOut, within } from '../core/deadline.ts'
import { type Model, ModelError, type ModelReply, type ModelRequest } from './model.ts'
import { simplify } from './schema.ts'

const POLL_INTERVAL = 50
// An answer that does not parse and has not changed for this many polls is wrong, not half written.
const POLLS_UNTIL_NOTE = 10

// <process id>-<run>-<number>-<purpose>.<what it is>
const EXCHANGE_FILE = /^(\d+)-[0-9a-f]{4}-\d{4,}-[\w-]+\.(request\.md|answer\.json|note\.txt|\d+\.(jpg|png))$/

/** Hands each request, as files in a folder, to whoever answers there, such as a coding assistant. */
export class RelayModel implements Model {
  readonly name = 'relay'
  private readonly run = `${process.pid}-${randomBytes(2).toString('hex')}`
  private requests = 0

  constructor(
    private readonly dir: string,
    private readonly timeout: number,
    private readonly notice: (text: string) => void,
  ) {}

  async ask(request: ModelRequest, signal: AbortSignal): Promise<ModelReply> {
    signal.throwIfAborted()
    const number = ++this.requests
    const purpose = request.purpose.replace(/[^\w-]/g, '-')
    const id = `${this.run}-${String(number).padStart(4, '0')}-${purpose}`
    try {
      await this.post(id, purpose, request)
      if (number === 1) this.notice(`The relay model waits for an answer to each *.request.md in ${this.dir}`)
      const answer = await within(this.timeout, signal, (stop) => this.awaitAnswer(id, request, stop))
      return { answer, inputTokens: 0, outputTokens: 0 }
    } catch (error) {
      signal.throwIfAborted()
      const what = error instanceof TimedOut ? `got ${error.message} to ${id} in` : `(${messageOf(error)}) cannot use`
      throw new ModelError('unavailable', `The relay model ${what} ${this.dir}`)
    } finally {
      // Whatever keeps the files from being moved must not cost the answer.
      await this.archive(id).catch(() => {})
    }
  }

  private async post(id: string, purpose: string, request: ModelRequest): Promise<void> {
    await mkdir(join(this.dir, 'guides'), { recursive: true })
    await this.removeAbandoned()
    const instructions = this.writeGuide(purpose, 'md', request.system)
    const schema = this.writeGuide(purpose, 'schema.json', JSON.stringify(simplify(request.schema)))
    const paragraphs = [
      `# A request to the ${request.role}: ${request.purpose}`,
      [
        `- Instructions: ${instructions}`,
        `- Schema of the answer: ${schema}`,
        `- Write the answer, as JSON alone, to: ${join(this.dir, `${id}.answer.json`)}`,
      ].join('\n'),
      'The first two files never change, so read each only once. This file moves to done/ when its answer is taken; ' +
        'if the answer is not JSON, a note appears beside it and you can write it again.',
      '---',
    ]
    for (const [index, part] of request.parts.entries()) {
      if (part.type === 'text') {
        paragraphs.push(part.text)
        continue
      }
      const picture = join(this.dir, `${id}.${index + 1}.${part.mediaType === 'image/png' ? 'png' : 'jpg'}`)
      writeWhole(picture, Buffer.from(part.base64, 'base64'))
      paragraphs.push(`Picture (${part.width} x ${part.height} pixels): ${picture}`)
    }
    writeText(join(this.dir, `${id}.request.md`), paragraphs.join('\n\n'))
  }

  /** Named after its content, so that a name already read needs no second look. */
  private writeGuide(purpose: string, extension: string, content: string): string {
    const hash = createHash('sha256').update(content).digest('hex').slice(0, 8)
    const path = join(this.dir, 'guides', `${purpose}-${hash}.${extension}`)
    writeText(path, content)
    return path
  }

  private async awaitAnswer(id: string, { schema }: ModelRequest, signal: AbortSignal): Promise<unknown> {
    const path = join(this.dir, `${id}.answer.json`)
    let last = ''
    let unchanged = 0
    for (;;) {
      await sleep(POLL_INTERVAL, undefined, { signal })
      const text = await readFile(path, 'utf8').catch(() => '')
      unchanged = text === last ? unchanged + 1 : 0
      last = text
      if (text === '') continue
      try {
        return parseAnswer(text, schema)
      } catch (error) {
        if (unchanged !== POLLS_UNTIL_NOTE) continue
        const note = `${path} is not JSON in UTF-8: ${messageOf(error)}\nWrite it again; the run is still waiting.`
        writeText(join(this.dir, `${id}.note.txt`), note)
      }
    }
  }

  /** Leaves only pending requests at the top of the folder. */
  private async archive(id: string): Promise<void> {
    await mkdir(join(this.dir, 'done'), { recursive: true })
    for (const name of await readdir(this.dir)) {
      if (name.startsWith(`${id}.`)) await rename(join(this.dir, name), join(this.dir, 'done', name))
    }
  }

  private async removeAbandoned(): Promise<void> {
    for (const name of await readdir(this.dir)) {
      const owner = EXCHANGE_FILE.exec(name)?.[1]
      if (owner && !isRunning({ pid: Number(owner) })) await rm(join(this.dir, name), { force: true })
    }
  }
}

/** The other side may open a file the moment it appears. */
function writeText(path: string, text: string): void {
  writeWhole(path, `${text}\n`)
}
