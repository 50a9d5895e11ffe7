// A page that is drawn with no tree: a game, a canvas, a Flutter app without semantics. Its texts come from OCR.
import { loadingSignOn } from './absence.ts'
import { contentOf, hasContent } from './change.ts'
import { areaOf, centreOf, distance, holdsCentre, overlaps, sizeOf } from './geometry.ts'
import type { ReadLine } from './pictures/read-lines.ts'
import { type Element, PLAIN_TEXT, type Screen } from './screen.ts'
import { hasLabel } from './text.ts'
import { ancestorsOf, isSurfaceView, subtreesOf, webViewOf } from './tree.ts'
import { windowsOf } from './windows.ts'

/** As shares of the screen: for a surface that is all that the page has, and for one with a button or two beside it. */
const LEAST_AREA = { alone: 0.15, amongOthers: 0.5 }
const MOST_OTHERS = 2
/** As a share of a text's height. What moves behind a text shifts its edges by less. */
const JITTER = 0.2

/** The view that draws the page, if the tree has next to nothing else. A page that says it is loading has none. */
export function drawingSurfaceOn(screen: Screen): Element | undefined {
  const { width, height } = screen.size
  const shareOf = ({ bounds }: Element): number => areaOf(bounds) / (width * height)
  const surface = screen.elements
    .filter((element) => element.children.length === 0 && shareOf(element) >= LEAST_AREA.alone && mayDraw(element))
    .reduce<Element | undefined>((best, one) => (best && shareOf(best) > shareOf(one) ? best : one), undefined)
  if (!surface || loadingSignOn(screen)) return undefined
  const others = contentOf(screen).filter((element) => element !== surface)
  if (others.length === 0 || !hasContent(screen)) return surface
  const isMostOfPage = shareOf(surface) >= LEAST_AREA.amongOthers && others.length <= MOST_OTHERS
  return isMostOfPage && isMadeForDrawing(surface) ? surface : undefined
}

/** A web page's canvas is reported as an image. */
function isMadeForDrawing(element: Element): boolean {
  return isSurfaceView(element) || (element.className.endsWith('.Image') && webViewOf(element) !== undefined)
}

/**
 * Any view that an app has written itself is reported as a plain one. An empty layout, list or WebView is yet to be filled.
 * A description of several lines is a card's merged texts, so the tree already says what is there.
 */
function mayDraw(element: Element): boolean {
  const { className, text, description } = element
  return isMadeForDrawing(element) || (className === 'android.view.View' && text === '' && !description.includes('\n'))
}

/**
 * A copy of the screen that has these texts in the surface's place. With none, it is the screen itself.
 * @param before An earlier read, whose bounds a text keeps unless it has really moved.
 */
export function withDrawnTexts(screen: Screen, surface: Element, texts: ReadLine[], before?: Screen): Screen {
  const around = new Set([surface, ...ancestorsOf(surface)])
  const inTree = screen.elements.filter((element) => !around.has(element) && element.text !== '' && hasLabel(element))
  const systemWindows = [screen.keyboard ?? [], screen.bars ?? []].flat()
  const drawn = texts.filter(
    ({ bounds }) =>
      !inTree.some((element) => overlaps(element.bounds, bounds)) &&
      !systemWindows.some((box) => holdsCentre(box, bounds)),
  )
  if (drawn.length === 0) return screen

  function copy(element: Element, parent?: Element): Element {
    // Which of the drawn things take touches is not known. As one control, the surface would stand for them all.
    const own: Element = { ...element, parent, clickable: element.clickable && !around.has(element) }
    own.children =
      element === surface
        ? drawn.map((text) => toElement(text, own, before))
        : element.children.map((child) => copy(child, own))
    return own
  }
  const windows = windowsOf(screen).map((window) => copy(window))
  return { ...screen, elements: subtreesOf(windows), isReadByOcr: true }
}

function toElement({ text, bounds, isSure }: ReadLine, surface: Element, before?: Screen): Element {
  const earlier = before?.elements.find(
    (other) =>
      other.ocr &&
      other.text === text &&
      distance(centreOf(other.bounds), centreOf(bounds)) <= sizeOf(bounds).height * JITTER,
  )
  return {
    ...PLAIN_TEXT,
    className: 'OcrText',
    package: surface.package,
    text,
    bounds: earlier?.bounds ?? bounds,
    ocr: isSure ? 'sure' : 'doubtful',
    parent: surface,
    children: [],
  }
}
