import { appendFileSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { WriteError, writeWhole } from '../../src/core/files.ts'

/** Beside the page, for what does not fit into it. */
export const OVERFLOW_FOLDER = 'vitest-android-files'

const ANALYTICS = /<script async src="https:\/\/www\.googletagmanager\.com[^>]*><\/script>\s*<script>[^<]*<\/script>/
const SCRIPT = /<script[^>]* src="([^"]+\.js)"><\/script>/
const DATA_IS_READY = /<script async>\s*window\.allureReportDataReady = true;\s*<\/script>/
const SOURCES = "data: blob: 'unsafe-inline' 'unsafe-eval'"

const TESTS = 'data/test-results'
const ATTACHMENTS = 'data/attachments'

// Allure's page takes each file from `allureReportData`, in base64, and waits if that is a promise. A page that was
// opened from disk may not fetch the files beside it, but it may run them as scripts.
const LOADER = `<script>
  const reportFiles = {}
  function reportFile(name, content) { reportFiles[name] = content }
  const mayOverflow = (name) => ['${TESTS}/', '${ATTACHMENTS}/'].some((folder) => name.startsWith(folder))
  const loadOverflow = (name) => new Promise((resolve, reject) => {
    const script = document.createElement('script')
    script.src = '${OVERFLOW_FOLDER}/' + encodeURIComponent(name.split('/').pop()) + '.js'
    script.onload = () => resolve(reportFiles[name])
    script.onerror = () => reject(new Error(script.src + ' is missing.'))
    document.head.append(script)
  })
  window.allureReportData = new Proxy(reportFiles, {
    has: (files, name) => name in files || mayOverflow(name),
    get: (files, name) => files[name] ?? loadOverflow(name),
  })
</script>
`

/**
 * Packs the site that Allure made into `index.html` in `into`, a file at a time; Allure's own single-file mode holds the
 * whole report in memory several times over. The site is used up.
 * @param room how many bytes of tests and attachments the page takes
 */
export function packPage(site: string, into: string, room: number): void {
  const page = join(into, 'index.html')
  const { overview, details } = filesOf(site)
  let bytes = 0
  const overflow = new Set(details.filter((name) => (bytes += (statSync(join(site, name)).size * 4) / 3) > room))

  const [head, tail] = shellOf(site, overflow.size > 0)
  writeWhole(page, head + LOADER)
  for (const name of [...overview, ...details]) {
    const quoted = JSON.stringify(name).replaceAll('<', '\\u003c')
    const script = `reportFile(${quoted},"${readFileSync(join(site, name), 'base64')}")`
    if (overflow.has(name)) writeWhole(join(into, OVERFLOW_FOLDER, `${basename(name)}.js`), script)
    else append(page, `<script>${script}</script>\n`)
    rmSync(join(site, name))
  }
  append(page, `<script>window.allureReportDataReady = true</script>${tail}`)
}

/** Allure's page with its script inside and no way to the network, cut in two where the data goes. */
function shellOf(site: string, hasOverflow: boolean): [head: string, tail: string] {
  const [head = '', tail] = readFileSync(join(site, 'index.html'), 'utf8').replace(ANALYTICS, '').split(DATA_IS_READY)
  const script = SCRIPT.exec(head)?.[1]
  if (!script || tail === undefined) throw new Error('This version of Allure makes a page of an unknown layout.')
  const policy = `default-src ${SOURCES}${hasOverflow ? `; script-src ${SOURCES} 'self' file:` : ''}`
  const inlined = `<script src="data:text/javascript;base64,${readFileSync(join(site, script), 'base64')}"></script>`
  const guarded = head.replace(
    '<meta charset="utf-8">',
    `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  )
  return [guarded.replace(SCRIPT, inlined), tail]
}

/** The details are in the order in which a reader needs them: all of a red test, then the other tests, then their pictures. */
function filesOf(site: string): { overview: string[]; details: string[] } {
  const all = readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && relative(site, entry.parentPath) !== '')
    .map(({ parentPath, name }) => relative(site, join(parentPath, name)).replaceAll('\\', '/'))
  const tests = all.filter((name) => name.startsWith(`${TESTS}/`))
  const attachments = new Set(all.filter((name) => name.startsWith(`${ATTACHMENTS}/`)))
  const ofRedTests = tests.flatMap((name) => {
    const linked = attachmentsIfRed(join(site, name))
    return linked ? [name, ...linked.filter((one) => attachments.has(one))] : []
  })
  const details = new Set([...ofRedTests, ...tests, ...attachments])
  return { overview: all.filter((name) => !details.has(name)), details: [...details] }
}

function attachmentsIfRed(path: string): string[] | undefined {
  const text = readFileSync(path, 'utf8')
  const { status } = JSON.parse(text) as { status: string }
  if (status === 'passed' || status === 'skipped') return undefined
  const linked: string[] = []
  JSON.parse(text, (key, value: { id?: string; ext?: string } | null) => {
    if (key === 'link') linked.push(`${ATTACHMENTS}/${value?.id}${value?.ext ?? ''}`)
    return value
  })
  return linked
}

function append(path: string, text: string): void {
  try {
    appendFileSync(path, text)
  } catch (error) {
    throw new WriteError(path, error)
  }
}
