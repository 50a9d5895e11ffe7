export const EXIT = { ok: 0, failed: 1, misuse: 2, interrupted: 130 } as const

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, undefined, 2))
}
