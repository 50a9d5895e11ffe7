import { Browser } from '../../fixtures/web/browser.ts'

/** One Chromium, shared by `count` phones or oracles. */
export async function withBrowsers<T>(count: number, use: (browsers: Browser[]) => Promise<T>): Promise<T> {
  const first = await Browser.start()
  const others: Browser[] = []
  try {
    while (others.length < count - 1) others.push(await first.another())
    return await use([first, ...others])
  } finally {
    await Promise.all(others.map((browser) => browser.stop()))
    await first.stop()
  }
}

/** Each lane takes the next item as soon as it is free. */
export async function shareOut<Lane, Item>(
  lanes: Lane[],
  items: Iterable<Item>,
  work: (lane: Lane, item: Item) => Promise<void>,
): Promise<void> {
  const queue = items[Symbol.iterator]()
  await Promise.all(
    lanes.map(async (lane) => {
      for (let next = queue.next(); !next.done; next = queue.next()) await work(lane, next.value)
    }),
  )
}
