import '../tests/support/isolate.ts'
import { subscribe } from 'node:diagnostics_channel'
import { answerBySentence, withModel } from './model-script.ts'
import { LATENCY, withProject } from './project.ts'
import { SCENARIOS } from './specs/scenarios.ts'
let log: any[] = []
const open = new Map()
subscribe('http.server.request.start', ({ request }: any) => {
  const e = {
    at: performance.now(),
    what: request.method + ' ' + request.url.replace(/\/session\/[^/]+/, '').replace(/element\/[^/]+/, 'element/X'),
  }
  open.set(request, e)
  log.push(e)
})
subscribe('http.server.response.finish', ({ request }: any) => {
  const e = open.get(request)
  if (e) e.end = performance.now()
})
let settings: any = { transition: 0 }
let print = false
const wanted = process.argv.slice(2).map((a) => a.split(':'))
await withModel((model) =>
  withProject(
    {
      android: { model: undefined },
      beforeTest(phone, { name }) {
        phone.set(settings)
        log = []
        answerBySentence(model, (SCENARIOS as any)[name.split(' ')[0]!].steps)
      },
      afterTest(_, { name }) {
        if (!print || name.endsWith('bare')) return
        console.log('== ' + name)
        const from = log.findIndex((e) => e.what.includes('screenshot'))
        const t0 = log[from].at
        let last = t0
        for (const e of log.slice(from)) {
          console.log(
            `${(e.at - t0).toFixed(0).padStart(6)} ${((e.end ?? 0) - t0).toFixed(0).padStart(6)} gap ${(e.at - last).toFixed(0).padStart(4)} ${e.what}`,
          )
          last = Math.max(last, e.end ?? 0)
        }
      },
    },
    async (project) => {
      const namesOf = (s: string, forms = ['script', 'literal', 'free']) => forms.map((f) => `${s} ${f}`)
      await project.runGreen([
        { file: 'replay.spec.ts', tests: wanted.flatMap(([s]) => namesOf(s!, ['literal', 'free'])) },
      ])
      print = true
      for (const [s, t] of wanted) {
        settings = { latency: LATENCY, transition: Number(t) }
        for (const test of await project.runGreen([{ file: 'replay.spec.ts', tests: namesOf(s!) }]))
          console.log('RESULT', t, test.name, test.meta().measured)
      }
    },
  ),
)
