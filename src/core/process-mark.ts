import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'

/** Names one process for good: its id alone may be given to another after it dies. */
export interface ProcessMark {
  pid: number
  /** Empty where the system does not say. */
  started: string
}

export function markOf(pid: number): ProcessMark {
  return { pid, started: startTimeOf(pid) ?? '' }
}

export function isRunning({ pid, started = '' }: Pick<ProcessMark, 'pid'> & Partial<ProcessMark>): boolean {
  try {
    process.kill(pid, 0)
  } catch (error) {
    // EPERM is another user's process.
    if ((error as NodeJS.ErrnoException).code !== 'EPERM') return false
  }
  return started === '' || (startTimeOf(pid) ?? started) === started
}

const ZOMBIE = 'zombie'

function startTimeOf(pid: number): string | undefined {
  try {
    if (process.platform === 'win32') return undefined
    if (process.platform === 'linux') {
      // The name may hold spaces and brackets. After it, the state is the 1st field and the start time the 20th.
      const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
      const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
      return fields[0] === 'Z' ? ZOMBIE : fields[19]
    }
    const options = { encoding: 'utf8', env: { LC_ALL: 'C', TZ: 'UTC' } } as const
    const [state = '', ...start] = execFileSync('/bin/ps', ['-o', 'stat=,lstart=', '-p', `${pid}`], options)
      .trim()
      .split(/\s+/)
    return state.startsWith('Z') ? ZOMBIE : start.join(' ')
  } catch {
    return undefined
  }
}
