import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js'
import { UsageError } from '../core/errors.ts'

type Content = CallToolResult['content'][number]

/** A tool's result: JSON first, then any longer texts and pictures. */
export function reply(data: object, ...more: Content[]): CallToolResult {
  return { content: [text(JSON.stringify(data, undefined, 1)), ...more] }
}

export function text(value: string): Content {
  return { type: 'text', text: value }
}

export function image(base64: string, mimeType = 'image/jpeg'): Content {
  return { type: 'image', data: base64, mimeType }
}

/** For a parameter that only some of a tool's actions need. */
export function needed<T>(value: T | undefined, name: string, action: string): T {
  if (value === undefined) throw new UsageError(`The action ${action} needs the parameter ${name}.`)
  return value
}
