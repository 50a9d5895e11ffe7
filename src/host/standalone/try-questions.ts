import { type Question, text } from '../../agent/roles/asker.ts'
import { QUESTIONS } from '../../agent/roles/questions.ts'
import { ModelError, type Models, type Part } from '../../model/model.ts'

const SIDE = 64

/** Asks each of the agent's questions with its real instructions and schema, and a picture, as a run would. */
export async function tryQuestions(models: Models): Promise<{ answered: string[]; warnings: string[] }> {
  const parts = [
    text('This is a connection test, and the screen is blank. Give the shortest answer that fits.'),
    await blank(),
  ]
  const nameFor = ({ role }: Question<unknown>): string => models.roles[role]?.name ?? 'relay'
  const questions = QUESTIONS.filter((question) => nameFor(question) !== 'relay')

  async function warningFrom({ role, purpose, system, schema }: Question<unknown>): Promise<string | undefined> {
    try {
      // Each attempt has its own time limit.
      const request = { role, purpose, system, parts, schema: schema.toJSONSchema() }
      return (await models.ask(request, new AbortController().signal)).warning
    } catch (error) {
      // The service took the request, or a run would go on without it.
      if (error instanceof ModelError && ['bad-answer', 'withdrawn'].includes(error.kind)) {
        return `For "${purpose}", ${error.message}`
      }
      throw error
    }
  }

  // One goes ahead, so that a bad key is tried once.
  const first = await Promise.all(questions.slice(0, 1).map(warningFrom))
  const rest = await Promise.all(questions.slice(1).map(warningFrom))
  return {
    answered: [...new Set(questions.map(nameFor))],
    warnings: [...first, ...rest].filter((warning) => warning !== undefined),
  }
}

async function blank(): Promise<Part> {
  const { default: sharp } = await import('sharp')
  const image = sharp({ create: { width: SIDE, height: SIDE, channels: 3, background: 'white' } })
  const base64 = (await image.jpeg().toBuffer()).toString('base64')
  return { type: 'image', mediaType: 'image/jpeg', base64, width: SIDE, height: SIDE }
}
