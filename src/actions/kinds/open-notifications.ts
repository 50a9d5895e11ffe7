import { defineAction } from '../kind.ts'
import { ON_THE_PHONE } from '../phone-controls.ts'

const SYSTEM_UI = 'com.android.systemui'

export const openNotifications = defineAction({
  name: 'openNotifications',
  fields: {},
  sentences: ["Open the phone's (notifications|notification shade)"],
  offer: { guide: "pulls down the phone's own shade, which Back closes" },
  ...ON_THE_PHONE,
  async perform(_, { send, until, timeouts, refuse }) {
    await send((phone) => phone.state.openNotifications())
    if (await until((screen) => screen.package === SYSTEM_UI, timeouts.target)) return
    refuse('The phone took the command, but its notifications did not open.')
  },
})
