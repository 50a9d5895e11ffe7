import { defineAction } from '../kind.ts'

export const killApp = defineAction({
  name: 'killApp',
  fields: {},
  sentences: ['Kill (the|) (app|application)'],
  worksAnywhere: true,
  checksItself: true,
  async perform(_, { appPackage, screen, send }) {
    if (screen.package === appPackage) await send((phone) => phone.press('home'))
    await send((phone) => phone.kill(appPackage))
  },
})
