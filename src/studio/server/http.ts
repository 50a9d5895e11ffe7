import { timingSafeEqual } from 'node:crypto'
import { fileURLToPath } from 'node:url'
import type { HttpBindings } from '@hono/node-server'
import { serveStatic } from '@hono/node-server/serve-static'
import { Hono, type MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { secureHeaders } from 'hono/secure-headers'
import { streamSSE } from 'hono/streaming'
import { messageOf, UsageError } from '../../core/errors.ts'
import { redact } from '../../core/secrets.ts'
import { answer } from './calls.ts'
import type { Studio } from './studio.ts'

/** Where `npm run build` puts the page, whether this file runs from the sources or from the build. */
const PAGE = fileURLToPath(new URL('dist/page', import.meta.resolve('vitest-android/package.json')))
const LARGEST_BODY = 2 ** 20

type Env = { Bindings: HttpBindings }

/** All of Studio lies under `/<token>/`, so every request carries the token, and no cookie has to. */
export function appOf(studio: Studio, token: string): Hono<Env> {
  const self = ["'self'"]
  const none = ["'none'"]
  const policy = { defaultSrc: self, imgSrc: [...self, 'data:'], baseUri: none, frameAncestors: none, formAction: none }
  const routes = new Hono<Env>()
    .get('/events', (context) =>
      streamSSE(context, async (stream) => {
        const gone = new AbortController()
        stream.onAbort(() => gone.abort())
        for await (const state of studio.states(gone.signal))
          await stream.writeSSE({ data: JSON.stringify(state), retry: 1000 })
      }),
    )
    .get('/picture', (context) => {
      const png = studio.phones.find(context.req.query('serial') ?? '')?.mirror.picture
      return png
        ? context.body(new Uint8Array(png), 200, { 'content-type': 'image/png', 'cache-control': 'no-store' })
        : context.notFound()
    })
    .get('/file', (context) => {
      const file = studio.traceIndex.file(context.req.query('path') ?? '')
      return file
        ? context.body(new Uint8Array(file.content), 200, {
            'content-type': file.type,
            'cache-control': 'private, max-age=600',
          })
        : context.notFound()
    })
    .post('/api/:name', bodyLimit({ maxSize: LARGEST_BODY }), async (context) => {
      try {
        const input: unknown = await context.req.json().catch(() => undefined)
        return context.json({ result: await answer(studio, context.req.param('name'), input, context.req.raw.signal) })
      } catch (error) {
        return context.json({ error: redact(messageOf(error)) }, error instanceof UsageError ? 400 : 500)
      }
    })
    .get('/*', serveStatic({ root: PAGE, rewriteRequestPath: (path) => path.slice(token.length + 1) }))
  return new Hono<Env>()
    .use(secureHeaders({ contentSecurityPolicy: policy, strictTransportSecurity: false }), guard(token))
    .get(`/${token}`, (context) => context.redirect(`/${token}/`))
    .route(`/${token}`, routes)
}

/** The host's name keeps out a site that points its own name at 127.0.0.1, and the origin any other site. */
function guard(token: string): MiddlewareHandler<Env> {
  return async (context, next) => {
    const { host = '', origin } = context.env.incoming.headers
    // Any port will do, so that one can be forwarded.
    const isLoopback = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host)
    if (!isLoopback || (origin !== undefined && origin !== `http://${host}`)) {
      return context.text('Studio answers only its own page, on this machine.', 403)
    }
    const given = Buffer.from(context.req.path.split('/')[1] ?? '')
    if (given.length !== token.length || !timingSafeEqual(given, Buffer.from(token))) {
      return context.text('Open the whole address that `vitest-android studio` printed.', 401)
    }
    return next()
  }
}
