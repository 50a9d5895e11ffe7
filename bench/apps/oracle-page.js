// The oracle's half that runs in the page. It decides from the DOM and its layout, never from the accessibility tree.
{
  const tidy = (text) => text.replace(/\s+/g, ' ').trim()
  const middleOf = ({ left, top, width, height }) => ({ x: left + width / 2, y: top + height / 2 })
  const looked = new Set()

  function textNodesIn(element) {
    const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
    const nodes = []
    while (walker.nextNode()) if (tidy(walker.currentNode.data)) nodes.push(walker.currentNode)
    return nodes
  }

  function named({ css, text }) {
    const fits = (element) => text === undefined || tidy(element.textContent).toLowerCase() === text.toLowerCase()
    return [...document.querySelectorAll(css)].filter(fits)
  }

  function find(target) {
    const { inner } = target
    const found = named(target).flatMap((each) => (inner ? [...each.parentElement.querySelectorAll(inner)] : each))
    for (const element of found) looked.add(element)
    return found
  }

  function opacityOf(element) {
    return element ? Number(getComputedStyle(element).opacity) * opacityOf(element.parentElement) : 1
  }

  function hidesWhatIsUnder(element) {
    const [, , , alpha = 1] = getComputedStyle(element).backgroundColor.match(/[\d.]+/g)
    return alpha * opacityOf(element) >= 0.5
  }

  function showsAt(element, box) {
    if (box.width < 2 || box.height < 2) return false
    if (!element.checkVisibility({ visibilityProperty: true }) || opacityOf(element) < 0.3) return false
    const { x, y } = middleOf(box)
    const stack = document.elementsFromPoint(x, y)
    const takesHits = getComputedStyle(element).pointerEvents !== 'none'
    const place = stack.findIndex((each) => element.contains(each) || (!takesHits && each.contains(element)))
    return place >= 0 && !stack.slice(0, place).some(hidesWhatIsUnder)
  }

  /** Whether each line of a text node shows. */
  function linesOf(node) {
    const range = new Range()
    range.selectNode(node)
    const boxes = [...range.getClientRects()].filter(({ width }) => width >= 2)
    return boxes.length > 0 ? boxes.map((box) => showsAt(node.parentElement, box)) : [false]
  }

  /** Whether each line of its text shows, or its box if it has no text. */
  function partsOf(element) {
    const lines = textNodesIn(element).flatMap(linesOf)
    return lines.length > 0 ? lines : [showsAt(element, element.getBoundingClientRect())]
  }

  const isRead = (element) => partsOf(element).every(Boolean)

  function isOn(element, hit) {
    return element.contains(hit) || [...(element.labels ?? [])].some((label) => label.contains(hit))
  }

  /** Scrolls to the target, and gives the place where a finger would reach it, if a person could see it there. */
  function reach(target) {
    for (const element of find(target)) {
      const before = element.getBoundingClientRect()
      if (before.top < 0 || before.bottom > innerHeight)
        element.scrollIntoView({ block: 'center', behavior: 'instant' })
      const box = element.getBoundingClientRect()
      const point = middleOf(box)
      const isNamed = target.text === undefined || named(target).some(isRead)
      const isEnabled = !element.matches(':disabled, [aria-disabled=true]')
      const isFree = isOn(element, document.elementFromPoint(point.x, point.y))
      if (isNamed && isEnabled && isFree && showsAt(element, box)) return { element, point }
    }
    return undefined
  }

  function pathOf(element) {
    if (element === document.body) return 'body'
    if (element.id) return `#${CSS.escape(element.id)}`
    const parent = element.parentElement
    return `${pathOf(parent)} > :nth-child(${[...parent.children].indexOf(element) + 1})`
  }

  function setValue(element, value) {
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(element), 'value').set.call(element, value)
    for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }))
  }

  globalThis.oracle = {
    find,
    seen: (target) => find(target).some(isRead),
    gone: (target) => !find(target).some((element) => partsOf(element).some(Boolean)),
    texts: (css) =>
      find({ css })
        .filter(isRead)
        .map((element) => tidy(element.textContent)),
    isTextSeen: (node, text) => node.data === text && linesOf(node).every(Boolean),
    pointOf: (target) => reach(target)?.point,
    isMoving: () =>
      document
        .getAnimations()
        .some((each) => each.playState === 'running' && each.effect.getTiming().iterations < Infinity),
    fill(target, text) {
      const { element } = reach(target)
      // As a person's tap would. Enter goes to whatever has the focus.
      element.focus()
      setValue(element, text)
    },
    choose(target, text) {
      const select = reach(target).element.querySelector('select')
      setValue(select, [...select.options].find(({ label }) => label === text).value)
    },
    /** Nothing if the point is on one of the targets, else what it is on. */
    strayAt({ x, y }, targets) {
      const hit = document.elementFromPoint(x, y)
      if (targets.flatMap(find).some((element) => isOn(element, hit))) return undefined
      return hit ? `${pathOf(hit)} "${tidy(hit.textContent).slice(0, 40)}"` : 'nothing'
    },
    /** Selectors of what is on the screen now: what the oracle has looked at, and all that has text. */
    elements() {
      const shown = (elements) => [...elements].filter((each) => each.isConnected && isRead(each)).map(pathOf)
      return {
        used: shown(looked),
        other: shown(new Set(textNodesIn(document.body).map((node) => node.parentElement))),
      }
    },
  }
}
