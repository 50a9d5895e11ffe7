import type { Circus } from '@jest/types'
import type { TestOptions } from '../../formats/format.ts'
import { asError } from '../../session/errors.ts'

/** Jest hides the frames of a package in node_modules, but not those of a linked one. */
const OWN_CODE = new URL('../../', import.meta.url).pathname

type Task = Circus.TestEntry | Circus.DescribeBlock

/** Every task of a suite, itself first, in the order written. */
export function tasksOf(task: Task): Task[] {
  return task.type === 'test' ? [task] : [task, ...task.children.flatMap(tasksOf)]
}

export function testsIn(suite: Task): Circus.TestEntry[] {
  return tasksOf(suite).filter((task) => task.type === 'test')
}

export function pathOf({ parent, name }: Task): string[] {
  return parent ? [...pathOf(parent), name] : []
}

/** Those of a test that a spec such as Markdown has made. */
export function optionsOf({ fn }: Circus.TestEntry): Partial<TestOptions> {
  return Reflect.get(Object(fn), 'android') ?? {}
}

/** Jest keeps what was thrown either alone, or with an error that tells where its test or hook was declared. */
function thrownOf(entry: Circus.TestError): unknown {
  return Array.isArray(entry) ? entry[0] : entry
}

export function errorOf(entry: Circus.TestError): Error {
  const thrown = thrownOf(entry)
  return typeof Object(thrown).message === 'string' ? (thrown as Error) : asError(thrown)
}

/** Takes something out of a list of errors in place, since Jest holds on to the list. */
export function remove(errors: Circus.TestError[], isMeant: (thrown: unknown) => boolean): void {
  errors.splice(0, errors.length, ...errors.filter((entry) => !isMeant(thrownOf(entry))))
}

/**
 * One of our errors as Jest should print it. Jest prints only the stack, so that needs the whole message, and it would
 * rewrite an error that is named AssertionError as if it came from `node:assert`.
 */
export function forJest(error: Error): Error {
  const frames = (error.stack ?? '').split('\n').filter((line) => /^\s+at /.test(line) && !line.includes(OWN_CODE))
  const stack = [`${error.name}: ${error.message}`, ...frames].join('\n')
  return Object.assign(new Error(error.message), { stack, code: Reflect.get(error, 'code') })
}
