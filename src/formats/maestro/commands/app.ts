import { z } from 'zod'
import { callWith, comments, filled, type CodeLine, object } from '../code.ts'
import { flag, options, text, textsByName } from '../schema.ts'
import { SentenceBuilder } from '../sentence.ts'
import { type Compile, command, forApp, notNeeded } from './command.ts'

const appId = text.optional()

const launchApp = options(
  {
    appId,
    clearState: flag.optional(),
    clearKeychain: flag.optional(),
    stopApp: flag.default(true),
    permissions: textsByName.optional(),
    arguments: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  },
  'appId',
)

function launch({ clearState, stopApp, permissions, arguments: given }: z.infer<typeof launchApp>): CodeLine[] {
  const extras = given && extrasOf(given)
  const isUsual = !permissions || JSON.stringify(permissions) === '{"all":"allow"}'
  if (isUsual && (stopApp || clearState)) {
    const settings = object({ clear: clearState && 'true', extras })
    return [{ code: `await mobile.launch(${settings === '{}' ? '' : settings})` }]
  }
  const stop = clearState ? 'Stop the app and clear its data' : stopApp && 'Stop the app'
  return [
    ...(stop ? new SentenceBuilder().task(stop) : []),
    ...setPermissions(permissions ?? { all: 'allow' }),
    { code: `await mobile.launch(${object({ restart: 'false', extras })})` },
  ]
}

function extrasOf(given: Record<string, string | number | boolean>): string {
  const entries = Object.entries(given).map(([name, value]) => {
    const key = /^[A-Za-z]\w*$/.test(name) ? name : `[${filled(name)}]`
    return `${key}: ${typeof value === 'string' ? filled(value) : value}`
  })
  return `{ ${entries.join(', ')} }`
}

function setPermissions({ all, ...named }: Record<string, string>): CodeLine[] {
  const say = new SentenceBuilder()
  const first = all === undefined ? [] : say.task(`${say.words('permission', all)} all permissions`)
  const each = Object.entries(named).flatMap(([name, value]) => {
    const one = new SentenceBuilder()
    // Flows list iOS's permissions too, and Maestro passes over one that the app does not have.
    return callWith('optional(', one.task(`${one.words('permission', value)} the ${one.text(name)} permission`))
  })
  return [...first, ...each]
}

function onApp(words: string): Compile {
  return command(options({ appId }, 'appId'), (given, { say, scope }) => forApp(scope, given.appId, say.task(words)))
}

const openLink = options({ link: text, browser: flag.optional(), autoVerify: flag.optional() }, 'link')

export const APP = {
  launchApp: command(launchApp, (given, { scope }) => forApp(scope, given.appId, launch(given))),
  stopApp: onApp('Stop the app'),
  killApp: onApp('Kill the app'),
  clearState: onApp('Stop the app and clear its data'),
  clearKeychain: command(options({}), () => comments('clearKeychain does nothing on Android.')),
  setPermissions: command(options({ appId, permissions: textsByName }), (given, { scope }) =>
    forApp(scope, given.appId, setPermissions(given.permissions)),
  ),
  openLink: command(openLink, (given, { say }) => [
    ...notNeeded(given, 'autoVerify'),
    ...say.task(`Open the link ${say.text(given.link)}${given.browser ? ' in the browser' : ''}`),
  ]),
}
