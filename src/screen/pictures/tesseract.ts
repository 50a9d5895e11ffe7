// The OCR engine. It takes about a second to start, so it is kept while it is in use, and never keeps the process alive.
import { copyFile, mkdtemp, rm } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Worker as Thread } from 'node:worker_threads'
import type Tesseract from 'tesseract.js'

const IDLE_MS = 20_000

type Engine = Tesseract.Worker & { worker: Thread }

let running: { key: string; engine: Engine } | undefined
let queue: Promise<unknown> = Promise.resolve()
let idleTimer: NodeJS.Timeout | undefined

/** The file of a language's data, given Tesseract's code for it. Throws if its package is not installed. */
export function dataFileOf(code: string): string {
  return createRequire(import.meta.url).resolve(`@tesseract.js-data/${code}/4.0.0_best_int/${code}.traineddata.gz`, {
    paths: [process.cwd(), import.meta.dirname],
  })
}

/**
 * The lines of text in each picture, which is dark on light.
 * @param dataFiles One for each language.
 */
export function recognize(
  pictures: Buffer[],
  layout: keyof typeof Tesseract.PSM,
  dataFiles = [dataFileOf('eng')],
): Promise<Tesseract.Line[][]> {
  if (pictures.length === 0) return Promise.resolve([])
  // The layout is a setting of the engine, so two readings must not overlap.
  const result = queue.then(async () => {
    const { default: tesseract } = await import('tesseract.js')
    clearTimeout(idleTimer)
    const key = JSON.stringify(dataFiles)
    if (running?.key !== key) stop()
    const { engine } = (running ??= { key, engine: await start(tesseract, dataFiles) })
    engine.worker.ref()
    try {
      await engine.setParameters({
        tessedit_pageseg_mode: tesseract.PSM[layout],
        // These two keep its remarks off the user's terminal.
        user_defined_dpi: '300',
        debug_file: '/dev/null',
      })
      const pages = await Promise.all(pictures.map((png) => engine.recognize(png, {}, { text: false, blocks: true })))
      return pages.map(({ data }) =>
        (data.blocks ?? []).flatMap((block) => block.paragraphs).flatMap((one) => one.lines),
      )
    } finally {
      engine.worker.unref()
      idleTimer = setTimeout(stop, IDLE_MS).unref()
    }
  })
  queue = result.catch(() => undefined)
  return result
}

function stop(): void {
  void running?.engine.terminate()
  running = undefined
}

/** Tesseract.js takes all its languages from one folder, and unpacks a file only if it is packed. */
async function start(tesseract: typeof Tesseract, dataFiles: string[]): Promise<Engine> {
  const langPath = await mkdtemp(join(tmpdir(), 'vitest-android-ocr-'))
  try {
    await Promise.all(dataFiles.map((file, index) => copyFile(file, join(langPath, `l${index}.traineddata.gz`))))
    const names = dataFiles.map((_, index) => `l${index}`)
    return await new Promise<Engine>((resolve, reject) => {
      // With no errorHandler, a fault in the worker is thrown where nothing can catch it.
      const errorHandler = (fault: unknown): void =>
        reject(new Error(`OCR could not start with ${dataFiles.join(' and ')}: ${String(fault)}`))
      tesseract
        .createWorker(names, tesseract.OEM.LSTM_ONLY, { langPath, cacheMethod: 'none', errorHandler })
        .then((engine) => resolve(engine as Engine), errorHandler)
    })
  } finally {
    await rm(langPath, { recursive: true, force: true })
  }
}
