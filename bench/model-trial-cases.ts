import type { VirtualPhone } from '../fixtures/index.ts'
import type { TaskOptions } from '../src/agent/calls.ts'

export interface TaskCase {
  goal: string
  options?: TaskOptions
  /** A captured flow to play, or else the shop. */
  flow?: string
  prepare?: (phone: VirtualPhone) => void
  /** The phone's true state says that the goal was reached. Absent where it cannot be, and the task must not pass. */
  isReached?: (phone: VirtualPhone) => boolean
}

const hasEvent = (event: string) => (phone: VirtualPhone) => phone.shop.events.includes(event)
const reaches = (step: number) => (phone: VirtualPhone) => phone.screen === `playback/${step}`

export const TASKS: TaskCase[] = [
  {
    goal: 'Put three pairs of wool socks in the cart',
    isReached: ({ shop }) =>
      shop.cart.length === 1 && shop.cart[0]?.product === 'Wool Socks' && shop.cart[0].quantity === 3,
  },
  {
    goal: 'Take the dearest thing out of the cart',
    prepare(phone) {
      phone.shop.cart.push(...['Compass', 'Headphones', 'Umbrella'].map((product) => ({ product, quantity: 1 })))
    },
    isReached: ({ shop }) => shop.cart.map(({ product }) => product).join() === 'Compass,Umbrella',
  },
  {
    goal: 'Put a bike light in the cart',
    options: { profile: 'flash' },
    prepare: (phone) => phone.set({ changes: ['rating-prompt'] }),
    isReached: ({ shop }) => shop.cart[0]?.product === 'Bike Light' && shop.rating !== 'rated',
  },
  {
    goal: 'Pause the video',
    prepare: (phone) => phone.launch('com.example.shop', 'video'),
    isReached: hasEvent('video: pause'),
  },
  {
    goal: 'Pick the Airport store',
    options: { explorer: 'ultra' },
    prepare: (phone) => phone.launch('com.example.shop', 'map', { orientation: 'landscape' }),
    isReached: hasEvent('map: Airport'),
  },
  {
    goal: 'Go through the gift wizard, with gift wrap and the greeting "Happy birthday"',
    options: { verification: 'checkpoints' },
    prepare: (phone) => phone.launch('com.example.shop', 'wizard'),
    isReached: hasEvent('wizard: next on step 2'),
  },
  {
    goal: 'Delete the message about spring offers by swiping it away',
    prepare: (phone) => phone.launch('com.example.shop', 'messages'),
    isReached: hasEvent('messages: Spring offers: Deleted'),
  },
  {
    goal: "In the phone's settings, make the screen turn off after 5 minutes",
    isReached: ({ settings }) => settings.get('system/screen_off_timeout') === '300000',
  },
  {
    goal: 'Put a hammock in the cart',
    prepare: (phone) => phone.launch('com.example.shop', 'product', { name: 'Hammock' }),
  },
  { goal: 'Put a notebook in the cart', prepare: (phone) => phone.set({ bugs: ['dead-add-to-cart'] }) },
  { goal: 'Turn on airplane mode', flow: 'settings-airplane-toggle', isReached: reaches(3) },
  { goal: 'Turn on Wi-Fi', flow: 'settings-wifi-on', isReached: reaches(4) },
  { goal: 'Open the timer of the Clock app', flow: 'clock-timer', isReached: reaches(2) },
  {
    goal: 'Start adding a Fortinet account by hand, and name it "ai token"',
    flow: 'fortitoken-add-account',
    isReached: reaches(3),
  },
]

/** A capture, a claim that is true of it, and one that is false. The labels are a model's. */
export const CLAIMS: [capture: string, isTrue: string, isFalse: string][] = [
  ['flows/settings-airplane-toggle/04', 'airplane mode is on', 'the SIMs entry can be opened'],
  ['flows/settings-airplane-toggle/03', 'the phone is on the AndroidWifi network', 'Data Saver is switched on'],
  ['flows/settings-wifi-on/04', 'one network is saved', 'Wi-Fi is on'],
  ['screens/hohl-clock-timer-10s', 'the timer is set to ten seconds', 'the timer is set to ten minutes'],
  ['screens/navi-clock-alarms', 'the 8:30 alarm is set for weekdays', 'the 9:00 alarm is on'],
  ['screens/navi-permission-microphone', 'YouTube asks to record audio', 'YouTube asks to use the camera'],
  ['screens/pocketide-compose-settings-password', 'thermal-aware inference is on', 'power saving mode is on'],
  [
    'screens/collegecompanion-flutter-dashboard',
    'attendance is 82%',
    'the Artificial Intelligence lecture is in Room 305',
  ],
  ['screens/untergang-vivo-display-settings-zh', 'the screen locks after 10 minutes', 'automatic brightness is on'],
  ['screens/untergang-miui-display-settings', 'light mode is the chosen colour scheme', 'the refresh rate is 90 Hz'],
  ['flows/amazon-add-tshirt-demo/16', 'the subtotal is $4.99', 'the shirt costs $9.99'],
  ['flows/fortitoken-add-account/04', 'the name that has been entered is "ai token"', 'a key has been entered'],
]
