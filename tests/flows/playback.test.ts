import { describe, expect, test } from 'vitest'
import { hasCaptures } from '../support/captures.ts'
import { resultOf, useRig } from '../support/rig.ts'
import { flowNames, holds, isInside, screensOf } from './flows.ts'

/** What a person could call the target: its first label and its id, each marked unique if nothing outside it has that. */
function namesOf({ node, nodes }) {
  const others = nodes.filter((other) => !isInside(other, node))
  const [label] = nodes.filter((other) => isInside(other, node)).flatMap(({ labels }) => labels)
  const hasLabel = ({ labels }) => labels.some((other) => other.toLowerCase() === label.toLowerCase())
  return [
    label && { name: `"${label}"`, isUnique: !others.some(hasLabel) },
    node.id && { name: `#"${node.id}"`, isUnique: !others.some(({ id }) => id === node.id) },
  ].filter(Boolean)
}

/** Within the target, and not on a control of its own that the target holds, such as the camera in a search bar. */
function isOnTarget({ node, nodes }, point) {
  const inner = nodes.filter((other) => other.isClickable && other !== node && isInside(other, node))
  const isAnother = ({ bounds }) => `${bounds}` !== `${node.bounds}` && holds(bounds, point)
  return holds(node.bounds, point) && !inner.some(isAnother)
}

function sentenceFor({ type, direction }) {
  return { swipe: `Swipe ${direction}`, enter: 'Press enter', home: 'Press home' }[type]
}

describe.skipIf(!hasCaptures)('captured flows behind Appium', () => {
  const { phone, start } = useRig()
  const counts = { targets: 0, named: 0, uniqueNames: 0, sharedNames: 0, sharedRefused: 0 }

  test.each(flowNames)('%s', async (flow) => {
    const agent = await start({ recordings: 'off', timeouts: { target: 500 } })
    const screens = screensOf(flow)
    const say = async (sentence, index) => {
      await phone.play(screens.slice(index))
      agent.noteOutsideCommand()
      const earlier = phone.inputs.length
      const result = resultOf(await agent.task(sentence))
      return { result, screen: phone.screen, inputs: phone.inputs.slice(earlier) }
    }

    for (const [index, { name: capture, action, target }] of screens.entries()) {
      const sentence = action && sentenceFor(action)
      if (sentence)
        expect.soft(await say(sentence, index), capture).toMatchObject({ result: 'passed', screen: 'playback/1' })
      if (!target) continue

      const names = namesOf(target)
      counts.targets++
      counts.named += Number(names.some(({ isUnique }) => isUnique))
      for (const { name, isUnique } of names) {
        const { result, inputs } = await say(`Tap ${name}`, index)
        const taps = inputs.map(({ point }) => (isOnTarget(target, point) ? 'on target' : point))
        const isRefused = !isUnique && taps.length === 0
        const wanted = isRefused ? ['broken: target-ambiguous', []] : ['passed', ['on target']]
        expect.soft([result, taps], `Tap ${name} on ${capture}`).toEqual(wanted)
        counts[isUnique ? 'uniqueNames' : 'sharedNames']++
        counts.sharedRefused += Number(isRefused)
      }
    }
  })

  test('most targets have a name of their own', () => {
    console.log('Taps in the captured flows:', counts)
    expect(counts.named).toBeGreaterThan(0.75 * counts.targets)
  })
})
