import type { StepRecord } from './record.ts'

/** One test of a spec that Studio or the MCP server runs, as far as it has got. */
export interface TestRun {
  name: string
  status: 'running' | 'passed' | 'failed' | 'skipped'
  errors: string[]
  /** Of its last attempt. A step that is under way has only its call as the spec wrote it. */
  steps: { sentence: string; record?: StepRecord }[]
}
