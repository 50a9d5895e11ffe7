import { fileURLToPath } from 'node:url'

export const PLUGIN_NAME = 'vitest-android'

/** A file of the built package, relative to this folder, written as Vite writes paths. */
export function builtFile(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url)).replaceAll('\\', '/')
}
