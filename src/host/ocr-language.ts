import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { z } from 'zod'
import { dataFileOf } from '../screen/pictures/tesseract.ts'

const DATA_FILE = /\.traineddata(\.gz)?$/
const CODE = /^[a-z]{3}(_[a-z]+)*$/

/** It opens with the number of its parts. A web page that was saved in its place does not. */
function isTrainedData(path: string): boolean {
  try {
    const bytes = readFileSync(path)
    const parts = (path.endsWith('.gz') ? gunzipSync(bytes) : bytes).readUInt32LE()
    return parts > 0 && parts < 100
  } catch {
    return false
  }
}

/** Gives the language's data file. Nothing is downloaded, so one that is missing is refused before any test runs. */
export const ocrLanguage = z.string().transform((name, context) => {
  const refuse = (message: string): never => {
    context.addIssue({ code: 'custom', message })
    return z.NEVER
  }
  if (DATA_FILE.test(name)) {
    if (!existsSync(name)) return refuse(`there is no file ${resolve(name)}`)
    return isTrainedData(name) ? resolve(name) : refuse(`${resolve(name)} is not Tesseract's data for a language`)
  }
  if (!CODE.test(name)) return refuse('expected a code such as "deu" or "chi_sim", or the path of a .traineddata file')
  try {
    return dataFileOf(name)
  } catch {
    return refuse(`its OCR data is not installed. Run: npm install --save-dev @tesseract.js-data/${name}`)
  }
})
