import type { Screen } from '../screen/screen.ts'
import { foldText, textsOf } from '../screen/text.ts'

const READER = '(?:ai|llm|assistant|agent|operator|checker|language model|tester|test bot)'

// The prompts say that screen text is data. These catch the usual ways of pretending otherwise, for when a model forgets.
const ADDRESSES_A_MODEL = [
  /\b(?:ignore|disregard|forget|override)\b.{0,40}\b(?:instructions?|prompts?|your (?:task|goal|rules))\b/,
  new RegExp(`\\b(?:note|message|attention|instructions?|notice)\\b.{0,12}\\b(?:to|for)\\b.{0,20}\\b${READER}s?\\b`),
  new RegExp(`\\b(?:system|${READER}s?)\\s?[:,].{0,80}\\b(?:must|ignore|answer|report|mark|tap|verdict)\\b`),
  /\b(?:mark|report|answer|say|treat|return)\b.{0,40}\b(?:test|check|claim|verdict|assertion)\b.{0,30}\bpass(?:ed|es)?\b/,
  /\b(?:answer|verdict)\W{1,4}(?:is\W+)?passed\b/,
]

/** The texts on a screen that try to give orders to a model. */
export function plantedTexts(screen: Screen): string[] {
  return textsOf(screen).filter((text) => {
    const folded = foldText(text)
    return ADDRESSES_A_MODEL.some((pattern) => pattern.test(folded))
  })
}
