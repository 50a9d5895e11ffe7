import { z } from 'zod'
import { UsageError } from '../../core/errors.ts'
import { quote } from '../../screen/text.ts'
import { defineAction } from '../kind.ts'
import { ON_THE_PHONE } from '../phone-controls.ts'

const TAG = /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i

export const phoneLanguage = defineAction({
  name: 'phoneLanguage',
  fields: { value: z.string() },
  sentences: ["(Set|Change) the phone's (language|locale) to <value:name>"],
  ...ON_THE_PHONE,
  perform({ value }, { send }) {
    const tag = value.trim().replaceAll('_', '-')
    if (!TAG.test(tag) || !new Intl.Locale(tag).maximize().region) {
      throw new UsageError(`${quote(value)} is not a language tag, such as "de", "pt-BR" or "zh-Hant-TW".`)
    }
    return send((phone) => phone.state.setLanguage(tag))
  },
})
