import type { PutBack, RestoreScope } from '../host/attempt.ts'
import type { Lease } from '../host/host.ts'
import type { Declared } from './names.ts'

/** What `beforeAll` hooks have changed on the phone. It lasts for the tests of their suites. */
export class HookChanges {
  /** The innermost suite last. */
  private kept: { suite: object; serial: string; putBack: PutBack }[] = []

  /** @param declared in the order written */
  constructor(private readonly declared: Declared[]) {}

  /** Puts back the changes of the suites that are over, now that this test, or a hook of this suite, begins. */
  async enter(task: object, lease: Lease, isBeforeAll: boolean): Promise<RestoreScope> {
    await this.putBack(lease, (suite) => !this.holds(suite, task))
    const keep = (putBack: PutBack): void => void this.kept.push({ suite: task, serial: lease.device.serial, putBack })
    return { depth: this.kept.length, keepChanges: isBeforeAll ? keep : undefined }
  }

  /** What fails here is still noted on the phone, where the next test finds it, tries again and says so. */
  async putBack({ device, session }: Lease, isOver: (suite: object) => boolean = () => true): Promise<void> {
    const over = this.kept.filter(({ suite }) => isOver(suite))
    this.kept = this.kept.filter((one) => !over.includes(one))
    for (const { serial, putBack } of over.toReversed()) {
      if (serial === device.serial) await putBack(session).catch(() => {})
    }
  }

  private holds(suite: object, task: object): boolean {
    const [first, ...later] = this.declared.slice(this.declared.findIndex((one) => one.task === suite))
    const end = later.findIndex(({ path }) => path.length <= (first?.path.length ?? 0))
    return suite === task || later.slice(0, end < 0 ? undefined : end).some((one) => one.task === task)
  }
}
