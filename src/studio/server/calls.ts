import { z } from 'zod'
import { ACTION_SENTENCES } from '../../actions/action.ts'
import { CHECK_SENTENCES } from '../../claims/predicate.ts'
import { UsageError } from '../../core/errors.ts'
import type { Calls } from '../protocol.ts'
import { save } from './saving.ts'
import { listSpecs, readSpec } from './specs.ts'
import type { Studio } from './studio.ts'
import { offersFor } from './offers.ts'

type Input<Name extends keyof Calls> = Parameters<Calls[Name]>[0]
type Output<Name extends keyof Calls> = ReturnType<Calls[Name]>

interface Handler<Name extends keyof Calls> {
  input: z.ZodType<Input<Name>>
  run(studio: Studio, input: Input<Name>, signal: AbortSignal): Output<Name> | Promise<Output<Name>>
}

const nothing = z.strictObject({})
const id = z.int()
const text = z.string().max(4000)
const words = text.trim().min(1)
const point = z.object({ x: z.number(), y: z.number() })
const sentence = { kind: z.enum(['task', 'verify', 'assert']), sentence: words }
const gesture = z.discriminatedUnion('is', [
  z.object({ is: z.enum(['tap', 'longPress']), at: point }),
  z.object({ is: z.literal('swipe'), from: point, to: point }),
  z.object({ is: z.literal('type'), text: text.min(1), into: id.optional() }),
])

const HANDLERS: { [Name in keyof Calls]: Handler<Name> } = {
  frame: {
    input: z.object({ serial: text, after: id }),
    run: ({ phones }, { serial, after }, signal) => phones.get(serial).mirror.next(after, signal),
  },
  offers: {
    input: z.object({ read: id, index: id }),
    run({ phones }, { read, index }) {
      const screen = phones.current.mirror.screenOf(read)
      const element = screen?.elements[index]
      return screen && element ? offersFor(screen, element) : []
    },
  },
  examples: {
    input: nothing,
    run: () => ({ actions: ACTION_SENTENCES.forms(), checks: CHECK_SENTENCES.forms() }),
  },
  try: { input: z.object({ ...sentence, keep: z.boolean() }), run: ({ editor }, input) => editor.try(input) },
  gesture: {
    input: z.object({ read: id, gesture, keep: z.boolean() }),
    run: ({ editor }, input) => editor.gesture(input),
  },
  runSteps: { input: z.object({ only: id.optional() }), run: ({ editor }, { only }) => editor.run(only) },
  restartApp: { input: nothing, run: (studio) => studio.restartApp() },
  addStep: { input: z.object(sentence), run: ({ editor }, input) => editor.add(input) },
  editStep: { input: z.object({ ...sentence, id }), run: ({ editor }, input) => editor.edit(input.id, input) },
  moveStep: { input: z.object({ id, to: id.min(0) }), run: ({ list }, input) => list.move(input.id, input.to) },
  removeSteps: { input: z.object({ ids: z.array(id) }), run: ({ list }, { ids }) => list.remove(ids) },
  undo: { input: nothing, run: ({ list }) => list.undo() },
  setValue: {
    input: z.object({ name: words, text: text.optional(), isSecret: z.boolean() }),
    run({ list }, input) {
      list.values.set(input.name, input.text, input.isSecret)
      list.touch()
    },
  },
  setClearsData: {
    input: z.object({ clearsData: z.boolean() }),
    run({ list }, { clearsData }) {
      list.clearsData = clearsData
      list.touch()
    },
  },
  save: { input: z.object({ name: words, file: words, overwrite: z.boolean() }), run: save },
  select: { input: z.object({ serial: text }), run: ({ phones }, { serial }) => phones.select(serial) },
  stop: {
    input: z.object({ id }),
    run({ phones }, input) {
      for (const phone of phones.all) phone.stop(input.id)
    },
  },
  instruct: {
    input: z.object({ id, text: words }),
    run({ phones }, input) {
      if (!phones.all.some((phone) => phone.instruct(input.id, input.text))) {
        throw new UsageError('That task has ended, so the instruction was not given.')
      }
    },
  },
  specs: { input: nothing, run: ({ project, supply }) => listSpecs(project.root, supply.options) },
  spec: {
    input: z.object({ file: text }),
    run: ({ project, supply }, { file }) => readSpec(project.root, file, supply.options),
  },
  runSpec: {
    input: z.object({
      file: text,
      test: text.optional(),
      stepping: z.boolean().optional(),
      recordAgain: id.optional(),
    }),
    run: ({ specRuns }, input) => specRuns.start(input),
  },
  resume: { input: z.object({ stepping: z.boolean() }), run: (studio, { stepping }) => studio.resume(stepping) },
  traces: { input: nothing, run: ({ traceIndex }) => traceIndex.list() },
  trace: { input: z.object({ id: text }), run: ({ traceIndex }, input) => traceIndex.read(input.id) },
}

export async function answer(studio: Studio, name: string, given: unknown, signal: AbortSignal): Promise<unknown> {
  if (!Object.hasOwn(HANDLERS, name)) throw new UsageError(`Studio has no call "${name}". Reload the page.`)
  const handler = HANDLERS[name as keyof Calls] as Handler<keyof Calls>
  const { data, error } = handler.input.safeParse(given)
  if (error) throw new UsageError(z.prettifyError(error))
  return handler.run(studio, data, signal)
}
