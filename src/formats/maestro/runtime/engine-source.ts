// The two programs behind `Engine`, as text: one runs inside QuickJS, the other in the thread that hosts it.
import { NO_FAKER } from '../faker.ts'

/** Maestro's globals, and the function that runs one script with its variables. */
export const PRELUDE = `
var output = {}
var maestro = { platform: 'android' }
function json(text) { return JSON.parse(text) }
function relativePoint(x, y) { return Math.ceil(x * 100) + '%,' + Math.ceil(y * 100) + '%' }
var __evaluate = function () { return eval(arguments[0]) }
var console, http, Intl, __run
;((log, send, format) => {
  const textOf = (value) => {
    const isData = typeof value === 'object' && value !== null && !(value instanceof Date || value instanceof Error)
    try { return isData ? JSON.stringify(value) : String(value) } catch { return String(value) }
  }
  const print = (...values) => log(values.map(textOf).join(' '))
  console = { log: print, info: print, warn: print, error: print, debug: print }
  const call = (method) => (url, options) => {
    const answer = JSON.parse(send(JSON.stringify({ ...options, url, method: method ?? options?.method ?? 'GET' })))
    if (answer.error) throw new Error(answer.error)
    return answer
  }
  http = { get: call('GET'), post: call('POST'), put: call('PUT'), delete: call('DELETE'), request: call() }
  // QuickJS knows no locales, and would ignore them in silence.
  for (const method of ['toLocaleString', 'toLocaleDateString', 'toLocaleTimeString'])
    Date.prototype[method] = function (...given) { return format(JSON.stringify([method, String(+this), given])) }
  const formatter = (name) => function (...given) {
    return { format: (value = Date.now()) => format(JSON.stringify([name, String(+value), given])) }
  }
  Intl = { DateTimeFormat: formatter('DateTimeFormat'), NumberFormat: formatter('NumberFormat') }
  Number.prototype.toLocaleString = function (...given) { return Intl.NumberFormat(...given).format(this) }
  const lasting = new Set(Object.getOwnPropertyNames(globalThis))
  __run = ({ script, env, copied }) => {
    for (const name of Object.keys(globalThis)) if (!lasting.has(name)) delete globalThis[name]
    for (const [name, value] of env) if (!lasting.has(name)) globalThis[name] = value
    if (copied !== undefined) maestro.copiedText = copied
    const value = __evaluate(script)
    return value instanceof Promise ? value.then(textOf) : textOf(value)
  }
})(__log, __send, __format)
// A variable that is not set is undefined, as in USER || 'guest'.
Object.setPrototypeOf(globalThis, new Proxy(Object.prototype, {
  has: () => true,
  get(target, name) {
    if (name === 'faker') throw new Error(${JSON.stringify(NO_FAKER)})
    return target[name]
  },
}))
`

/** A script's request is synchronous, so the thread sleeps until its parent has posted the answer. */
export const THREAD = `
const { receiveMessageOnPort, workerData } = require('node:worker_threads')
const { port, answered, prelude, core, variant, memoryBytes, stackBytes } = workerData
const { newQuickJSWASMModuleFromVariant, newVariant } = require(core)
// In pages of 64 KiB. QuickJS's own limit does not know the size of a block under WebAssembly.
const wasmMemory = new WebAssembly.Memory({ initial: 256, maximum: memoryBytes / 65536 })
newQuickJSWASMModuleFromVariant(newVariant(require(variant).default, { wasmMemory })).then((quickJs) => {
  const context = quickJs.newContext()
  context.runtime.setMaxStackSize(stackBytes)
  const expose = (name, call) =>
    context.setProp(context.global, name, context.newFunction(name, (text) => call(context.getString(text))))
  expose('__log', (log) => void port.postMessage({ log }))
  expose('__format', (asked) => {
    const [name, value, given] = JSON.parse(asked)
    const [locales, options] = given.map((one) => one ?? undefined)
    return context.newString(
      name in Intl ? Intl[name](locales, options).format(+value) : new Date(+value)[name](locales, options),
    )
  })
  expose('__send', (request) => {
    Atomics.store(answered, 0, 0)
    port.postMessage({ request })
    Atomics.wait(answered, 0, 0)
    return context.newString(receiveMessageOnPort(port).message)
  })
  context.unwrapResult(context.evalCode(prelude)).dispose()
  port.on('message', (code) => {
    const result = context.evalCode(code)
    // What follows an await runs only now. A value that is no promise counts as fulfilled.
    const jobs = context.runtime.executePendingJobs()
    const { type, value, error } = result.error ? result : jobs.error ? jobs : context.getPromiseState(result.value)
    if (type === 'pending') port.postMessage({ thrown: 'it waits for a promise that nothing will settle' })
    else port.postMessage(error ? { thrown: context.dump(error) } : { value: context.getString(value) })
    for (const handle of [value, type !== 'pending' && error, result.value, result.error]) if (handle?.alive) handle.dispose()
  })
  port.postMessage({ value: '' })
})
`
