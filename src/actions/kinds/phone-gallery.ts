import { z } from 'zod'
import { UsageError } from '../../core/errors.ts'
import { quote } from '../../screen/text.ts'
import { defineAction } from '../kind.ts'
import { ON_THE_PHONE } from '../phone-controls.ts'

const MEDIA = /\.(png|jpe?g|gif|webp|bmp|hei[cf]|avif|mp4|webm|mkv|3gp|mov)$/i
/** It travels to Appium as one text. */
const MOST_MEGABYTES = 100

export const phoneGallery = defineAction({
  name: 'phoneGallery',
  fields: { value: z.string() },
  sentences: ["Add <value:name> to the phone's gallery"],
  ...ON_THE_PHONE,
  async perform({ value: name }, { readFile, send }) {
    if (!MEDIA.test(name))
      throw new UsageError(`${quote(name)} is not named as a picture or a video, such as photo.jpg.`)
    const content = await readFile(name)
    if (content.length === 0 || content.length > MOST_MEGABYTES * 2 ** 20) {
      throw new UsageError(`${quote(name)} is ${content.length === 0 ? 'empty' : `larger than ${MOST_MEGABYTES} MB`}.`)
    }
    await send((phone) => phone.state.addToGallery({ name, content }))
  },
})
