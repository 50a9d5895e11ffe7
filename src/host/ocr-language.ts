import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { z } from 'zod'
import { dataFileOf } from '../screen/pictures/tesseract.ts'

const DATA_FILE = /\.traineddata(\.gz)?$/
const CODE = /^[a-z]{3}(_[a-z]+)*$/

/** Gives the language's data file. Nothing is downloaded, so one that is missing is refused before any test runs. */
export const ocrLanguage = z.string().transform((name, context) => {
  const refuse = (message: string): never => {
    context.addIssue({ code: 'custom', message })
    return z.NEVER
  }
  if (DATA_FILE.test(name)) return existsSync(name) ? resolve(name) : refuse(`there is no file ${resolve(name)}`)
  if (!CODE.test(name)) return refuse('expected a code such as "deu" or "chi_sim", or the path of a .traineddata file')
  try {
    return dataFileOf(name)
  } catch {
    return refuse(`its OCR data is not installed. Run: npm install --save-dev @tesseract.js-data/${name}`)
  }
})
