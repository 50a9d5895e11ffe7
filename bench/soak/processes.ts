import { x } from 'tinyexec'

export interface Running {
  pid: number
  parent: number
  group: number
  /** With the id, this tells a process from a later one that was given the same id. */
  started: string
  command: string
}

const ROW = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(\S+)\s+(.{24})\s+(.*)$/

/** Follows the processes that descend from one, also after they have been orphaned. */
export class Family {
  readonly #known = new Set<string>()
  /** Groups led by a member, whose children may come and be orphaned between two looks. */
  readonly #groups = new Set<number>()

  constructor(private readonly head: number | undefined) {}

  async living(): Promise<Running[]> {
    const all = await listProcesses()
    const members = new Map<number, Running>()
    const belongs = ({ pid, parent, group, started }: Running): boolean =>
      pid === this.head || members.has(parent) || this.#groups.has(group) || this.#known.has(`${pid} ${started}`)
    for (let found = all.filter(belongs); found.length > members.size; found = all.filter(belongs)) {
      for (const member of found) members.set(member.pid, member)
    }
    for (const group of this.#groups) if (!all.some((other) => other.group === group)) this.#groups.delete(group)
    for (const { pid, group, started } of members.values()) {
      this.#known.add(`${pid} ${started}`)
      if (pid === group) this.#groups.add(group)
    }
    return [...members.values()]
  }
}

async function listProcesses(): Promise<Running[]> {
  const { stdout } = await x('ps', ['-A', '-o', 'pid=,ppid=,pgid=,stat=,lstart=,args='], {
    throwOnError: true,
    nodeOptions: { env: { LC_ALL: 'C' } },
  })
  return stdout.split('\n').flatMap((line) => {
    const [, pid, parent, group, state = 'Z', started = '', command = ''] = ROW.exec(line) ?? []
    if (state.startsWith('Z')) return []
    return { pid: Number(pid), parent: Number(parent), group: Number(group), started, command }
  })
}
