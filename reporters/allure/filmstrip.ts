// Allure shows a test's description unasked, where an attachment waits for a click. So the pictures go there.
import { existsSync, readFileSync } from 'node:fs'
import type { TestResult } from 'allure-js-commons'
import { micromark } from 'micromark'
import { encode } from 'micromark-util-encode'
import type { Picture } from '../../src/core/events.ts'
import { thumbnailPathOf } from '../../src/trace/picture-store.ts'
import type { AttemptRecord, StepRecord } from '../../src/trace/record.ts'
import { isTrouble, titleOf } from '../steps.ts'
import { printableLine } from '../terminal/printable.ts'

/** Allure keeps every description in memory while it builds a report. */
const FRAMES_AT_MOST = 40

interface Frame {
  path: string
  caption: string
  isTrouble: boolean
}

/**
 * Puts an attempt's screens in a row on its test's page, after the test's own description.
 * @param failure the screen that shows why the test is red; it comes first, and larger
 */
export function addFilmstrip(result: TestResult, attempt: AttemptRecord, failure: Picture | undefined): void {
  const frames = [...attempt.steps.flatMap(framesOf), ...frameOf(attempt.picture, 'At the end', true)]
  const [large] = frameOf(failure, 'Where it went wrong', true)
  const strip = thinned(frames).map((frame) => figureOf({ ...frame, path: thumbnailPathOf(frame.path) }, 96))
  const parts = [large ? figureOf(large, 220) : '', strip.join('')].filter(Boolean)
  if (parts.length === 0) return
  const columns = parts.map((part, index) => rowOf(part, index === 0 && parts.length > 1 ? 'none' : '1'))
  const own = result.descriptionHtml ?? micromark(result.description ?? '')
  result.descriptionHtml = own + rowOf(columns.join(''), '1')
}

function framesOf(step: StepRecord): Frame[] {
  return [
    ...step.events.flatMap(({ picture, title }) => frameOf(picture, title, false)),
    ...frameOf(step.picture, titleOf(step), isTrouble(step)),
    ...step.checks.flatMap(framesOf),
  ]
}

function frameOf(picture: Picture | undefined, caption: string, isTrouble: boolean): Frame[] {
  return picture && 'path' in picture ? [{ path: picture.path, caption, isTrouble }] : []
}

/** Evenly spread, with the first, the last and each one that went wrong. */
function thinned(frames: Frame[]): Frame[] {
  const stride = Math.ceil(frames.length / FRAMES_AT_MOST)
  return frames.filter((frame, index) => index % stride === 0 || index === frames.length - 1 || frame.isTrouble)
}

function figureOf({ path, caption, isTrouble }: Frame, width: number): string {
  if (!existsSync(path)) return ''
  const text = encode(printableLine(caption))
  const source = `data:image/jpeg;base64,${readFileSync(path, 'base64')}`
  const border = isTrouble ? '2px solid #e5484d' : '1px solid #8886'
  return (
    `<figure style="margin:0;width:${width}px" title="${text}">` +
    `<img alt="${text}" src="${source}" style="width:100%;margin:0;box-sizing:border-box;border-radius:6px;border:${border}">` +
    `<figcaption style="margin:0;font-size:11px;line-height:14px;max-height:42px;overflow:hidden">${text}</figcaption></figure>`
  )
}

function rowOf(content: string, flex: string): string {
  return `<div style="display:flex;flex-wrap:wrap;align-items:flex-start;gap:12px;flex:${flex}">${content}</div>`
}
