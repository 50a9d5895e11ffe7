import { UsageError } from '../../core/errors.ts'
import type { StudioState } from '../protocol.ts'
import { Phone } from './phone.ts'
import type { Listing, PhoneSource } from './supply.ts'

const LIST_EVERY = 2000

/** The devices that Studio knows of, and the one that its page shows. Only those that are used are opened. */
export class Phones {
  /** The phone that the page shows. */
  shown?: Phone
  /** Resolves when the devices have been listed once. */
  listed = Promise.resolve()
  private readonly phones = new Map<string, Phone>()
  private listing: Listing = { devices: [] }
  private readonly used = new WeakSet<Phone>()
  private timer?: NodeJS.Timeout

  /** @param onFirstUse told of each phone when the page first shows it */
  constructor(
    private readonly supply: PhoneSource,
    private readonly closing: AbortSignal,
    private readonly onChange: () => void,
    private readonly onFirstUse: (phone: Phone) => void,
  ) {}

  get all(): Phone[] {
    return [...this.phones.values()]
  }

  /** `shown`, or a UsageError that says why there is none. */
  get current(): Phone {
    if (!this.shown) throw new UsageError(this.listing.problem ?? this.listing.devices[0]?.problem ?? 'No device yet.')
    return this.shown
  }

  find(serial: string): Phone | undefined {
    return this.phones.get(serial)
  }

  get(serial: string): Phone {
    const phone = this.find(serial)
    if (!phone) throw new UsageError(`There is no device ${serial}.`)
    return phone
  }

  select(serial: string): void {
    const phone = this.get(serial)
    this.shown = phone
    void phone.open()
    if (!this.used.has(phone)) this.onFirstUse(phone)
    this.used.add(phone)
    this.onChange()
  }

  view(): Pick<StudioState, 'devices' | 'selected' | 'noDevice'> {
    const devices = this.all.map((phone) => {
      const listed = this.listing.devices.find(({ serial }) => serial === phone.serial)
      return phone.view(listed ? listed.problem : `${phone.serial} is not connected. Plug it in, or start it.`)
    })
    return { devices, selected: this.shown?.serial, noDevice: devices.length === 0 ? this.listing.problem : undefined }
  }

  /** Lists the devices now, and from then on every little while. */
  watch(): void {
    this.listed = this.list()
  }

  private async list(): Promise<void> {
    const listing = await this.supply.list()
    if (this.closing.aborted) return
    const isNews = JSON.stringify(listing) !== JSON.stringify(this.listing)
    this.listing = listing
    for (const { serial } of listing.devices) {
      if (!this.phones.has(serial)) this.phones.set(serial, new Phone(serial, this.supply, this.closing, this.onChange))
    }
    const [first] = listing.devices
    const usable = listing.devices.find(({ problem }) => !problem)
    // A device that was asked for by name is waited for: tasks must not go to another in its place.
    const chosen = this.supply.options.devices || process.env.ANDROID_SERIAL ? first : usable
    if (!this.shown && chosen && !chosen.problem) this.select(chosen.serial)
    if (isNews) this.onChange()
    this.timer = setTimeout(() => void this.list(), LIST_EVERY)
  }

  /** Call it once `closing` is aborted. */
  async close(): Promise<void> {
    clearTimeout(this.timer)
    await this.listed
    await Promise.all(this.all.map((phone) => phone.closed()))
  }
}
