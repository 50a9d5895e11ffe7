import { z } from 'zod'
import { defineAction } from '../kind.ts'

export const permission = defineAction({
  name: 'permission',
  fields: { value: z.string(), grant: z.boolean() },
  sentences: [
    ['Grant all permissions', { value: 'all', grant: true }],
    ['(Deny|Revoke) all permissions', { value: 'all', grant: false }],
    ['Grant (the|) <value:name> permission', { grant: true }],
    ['(Deny|Revoke) (the|) <value:name> permission', { grant: false }],
  ],
  worksAnywhere: true,
  checksItself: true,
  async perform({ value, grant }, { appPackage, screen, setPermission, launch }) {
    await setPermission(value, grant ? 'grant' : 'revoke')
    // Android ends an app that loses a permission.
    if (!grant && screen.package === appPackage) await launch(appPackage)
  },
})
