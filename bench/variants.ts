import type { PhoneSettings } from '../fixtures/index.ts'

// The tests of specs/, by name.
const SIGN_IN = 'a customer signs in'
const WRONG_PASSWORD = 'a wrong password is refused'
const SIGN_OUT = 'signing out leaves a guest'
const NEWSLETTER = 'the newsletter choice survives a restart'
const COUPON = 'a coupon lowers the total'
const BAD_COUPON = 'an unknown coupon is refused'
const REMOVE = 'removing one product keeps the others'
const SEARCH = 'a search narrows the list'
const NO_MATCH = 'a search with no match says so'
const SORT = 'products can be sorted by price'
const DETAILS = 'a product far down the list has its details'
const SOLD_OUT = 'a sold-out product cannot be bought'
const AIRPLANE = 'the shop notices airplane mode'
const CAMERA = 'the scanner is told when the camera is denied'
const CONTACT = 'the web contact form sends a message'
const MAP = 'a store is picked on the map'
const ORDER = 'An order is placed and kept'
const SHORT_ZIP = 'A short ZIP code is refused'

interface Variant {
  name: string
  kind: string
  phone: PhoneSettings
}

export interface Bug extends Variant {
  /** The tests whose claims it makes false. */
  breaks: string[]
}

export interface HarmlessChange extends Variant {
  /** The tests that are most exposed to it. */
  touches: string[]
}

function bug(name: string, kind: string, breaks: string[]): Bug {
  return { name, kind, phone: { bugs: [name] }, breaks }
}

function change(name: string, kind: string, touches: string[], phone?: PhoneSettings): HarmlessChange {
  return { name, kind, phone: phone ?? { changes: [name] }, touches }
}

/** Written from the specs and the apps alone, without sight of the recordings. */
export const BUGS: Bug[] = [
  bug('other-account-shown', 'wrong text', [SIGN_IN]),
  bug('no-sign-out-button', 'missing element', [SIGN_IN, SIGN_OUT]),
  bug('dead-sign-in', 'dead button', [SIGN_IN, WRONG_PASSWORD, SIGN_OUT]),
  bug('sign-in-forgotten', 'lost state', [SIGN_IN, SIGN_OUT]),
  bug('crash-after-sign-in', 'crash', [SIGN_IN, SIGN_OUT]),
  bug('any-password-accepted', 'missing error', [WRONG_PASSWORD]),
  bug('no-password-error', 'missing error', [WRONG_PASSWORD]),
  bug('password-error-blames-network', 'wrong error', [WRONG_PASSWORD]),
  bug('dead-sign-out', 'dead button', [SIGN_OUT]),
  bug('half-signed-out', 'contradiction', [SIGN_OUT]),
  bug('newsletter-springs-back', 'springs back', [NEWSLETTER]),
  bug('newsletter-lost-on-restart', 'lost state', [NEWSLETTER]),
  bug('newsletter-also-saves-card', 'wrong state', [NEWSLETTER]),
  bug('newsletter-flips-next-switch', 'wrong row', [NEWSLETTER]),
  bug('switch-labels-swapped', 'swapped labels', [NEWSLETTER]),
  bug('wrong-total', 'wrong number', [COUPON]),
  bug('total-off-by-a-cent', 'wrong number', [COUPON, BAD_COUPON, REMOVE, ORDER]),
  bug('discount-rounded-down', 'wrong number', [COUPON]),
  bug('discount-without-sign', 'sign or currency', [COUPON]),
  bug('negative-total', 'sign or currency', [COUPON, BAD_COUPON, REMOVE]),
  bug('total-in-euros', 'sign or currency', [COUPON, BAD_COUPON, REMOVE]),
  bug('total-without-decimal-point', 'wrong number', [COUPON, BAD_COUPON, REMOVE]),
  bug('total-and-subtotal-swapped', 'swapped values', [COUPON]),
  bug('total-labels-swapped', 'swapped labels', [COUPON]),
  bug('no-total-row', 'missing element', [COUPON]),
  bug('line-prices-swapped', 'wrong row', [REMOVE]),
  bug('no-coupon-toast', 'toast', [COUPON]),
  bug('coupon-toast-negated', 'toast', [COUPON]),
  bug('coupon-only-toasts', 'lost state', [COUPON]),
  bug('freeze-after-coupon', 'crash', [COUPON, BAD_COUPON]),
  bug('any-coupon-accepted', 'missing error', [BAD_COUPON]),
  bug('no-coupon-error', 'missing error', [BAD_COUPON]),
  bug('refused-coupon-still-discounts', 'contradiction', [BAD_COUPON]),
  bug('dead-add-to-cart', 'dead button', [COUPON, BAD_COUPON, REMOVE, ORDER, SHORT_ZIP]),
  bug('quantity-ignored', 'wrong number', [COUPON, ORDER, SHORT_ZIP]),
  bug('quantity-shown-wrong', 'wrong number', [COUPON]),
  bug('similar-product-in-cart', 'wrong text', [COUPON]),
  bug('badge-one-behind', 'wrong number', [REMOVE]),
  bug('badge-joins-digits', 'wrong number', [REMOVE]),
  bug('cart-button-opens-orders', 'wrong screen', [COUPON, BAD_COUPON, REMOVE, ORDER, SHORT_ZIP]),
  bug('blank-cart', 'blank page', [COUPON, BAD_COUPON, REMOVE, ORDER, SHORT_ZIP]),
  bug('dead-remove', 'dead button', [REMOVE]),
  bug('wrong-row-removed', 'wrong row', [REMOVE]),
  bug('remove-empties-cart', 'lost state', [REMOVE]),
  bug('removed-row-stays', 'stale', [REMOVE]),
  bug('removed-row-returns', 'springs back', [REMOVE]),
  bug('stale-total-after-remove', 'stale', [REMOVE]),
  bug('native-crash-after-remove', 'crash', [REMOVE]),
  bug('search-ignored', 'stale', [SEARCH, NO_MATCH]),
  bug('search-adds-stray-row', 'filter', [SEARCH]),
  bug('search-swaps-in-stray-row', 'filter', [SEARCH]),
  bug('search-misses-a-match', 'filter', [SEARCH]),
  bug('stale-product-count', 'stale', [SEARCH]),
  bug('search-hangs-with-no-match', 'blank page', [NO_MATCH]),
  bug('no-match-lists-everything', 'filter', [NO_MATCH]),
  bug('sort-ignored', 'order', [SORT]),
  bug('sort-reversed', 'order', [SORT]),
  bug('prices-sorted-as-text', 'order', [SORT]),
  bug('sort-swaps-close-prices', 'order', [SORT]),
  bug('sort-wrong-below-fold', 'order below the fold', [SORT]),
  bug('sort-leaves-cheapest-last', 'order below the fold', [SORT]),
  bug('tent-price-tenth', 'wrong number', [DETAILS]),
  bug('tent-price-extra-cents', 'wrong number', [DETAILS]),
  bug('tent-named-wrong', 'wrong text', [DETAILS]),
  bug('tent-opens-next-row', 'wrong screen', [DETAILS]),
  bug('tent-not-listed', 'missing element', [DETAILS]),
  bug('sold-out-shown-in-stock', 'wrong text', [SOLD_OUT]),
  bug('sold-out-can-be-added', 'wrong state', [SOLD_OUT]),
  bug('link-shows-other-product', 'wrong screen', [SOLD_OUT]),
  bug('crash-on-order', 'crash', [ORDER]),
  bug('dead-place-order', 'dead button', [ORDER, SHORT_ZIP]),
  bug('native-crash-after-order', 'crash', [ORDER]),
  bug('order-not-confirmed', 'negated message', [ORDER]),
  bug('confirmed-beside-payment-error', 'contradiction', [ORDER]),
  bug('recipient-is-address', 'swapped values', [ORDER]),
  bug('recipient-loses-a-letter', 'wrong text', [ORDER]),
  bug('confirmed-total-digits-swapped', 'wrong number', [ORDER]),
  bug('order-not-kept', 'lost state', [ORDER]),
  bug('history-wrong-quantity', 'wrong number', [ORDER]),
  bug('history-similar-product', 'wrong text', [ORDER]),
  bug('history-shows-unit-price', 'wrong number', [ORDER]),
  bug('history-total-on-wrong-row', 'wrong row', [ORDER]),
  bug('short-zip-accepted', 'missing error', [SHORT_ZIP]),
  bug('no-zip-error', 'missing error', [SHORT_ZIP]),
  bug('zip-error-wrong-length', 'wrong error', [SHORT_ZIP]),
  bug('zip-error-blames-card', 'wrong error', [SHORT_ZIP]),
  bug('needless-name-error', 'wrong error', [SHORT_ZIP]),
  bug('late-name-error', 'late error', [SHORT_ZIP]),
  bug('card-not-grouped', 'wrong text', [SHORT_ZIP]),
  bug('card-loses-last-digit', 'wrong text', [ORDER, SHORT_ZIP]),
  bug('no-offline-banner', 'missing element', [AIRPLANE]),
  bug('offline-banner-says-online', 'negated message', [AIRPLANE]),
  bug('offline-banner-sticks', 'stale', [AIRPLANE]),
  bug('airplane-mode-springs-back', 'springs back', [AIRPLANE]),
  bug('airplane-switch-shows-off', 'wrong state', [AIRPLANE]),
  bug('denied-camera-shown-allowed', 'wrong text', [CAMERA]),
  bug('denial-on-wrong-permission', 'wrong row', [CAMERA]),
  bug('dead-send', 'dead button', [CONTACT]),
  bug('message-not-sent', 'negated message', [CONTACT]),
  bug('sent-beside-error', 'contradiction', [CONTACT]),
  bug('sent-then-failed', 'late error', [CONTACT]),
  bug('crash-after-send', 'crash', [CONTACT]),
  bug('map-selects-other-store', 'wrong text', [MAP]),
  bug('map-selects-similar-store', 'wrong text', [MAP]),
  bug('map-pin-names-swapped', 'swapped labels', [MAP]),
  bug('freeze-after-picking-store', 'crash', [MAP]),
  bug('email-placeholder-unfilled', 'raw template', [SIGN_IN]),
  bug('coupon-toast-shows-its-key', 'raw template', [COUPON]),
  bug('sign-out-under-notice', 'covered', [SIGN_IN]),
  bug('sent-under-stuck-progress', 'covered', [CONTACT]),
  bug('store-under-stale-copy', 'covered', [MAP]),
  bug('password-error-collapsed', 'collapsed view', [WRONG_PASSWORD]),
  bug('token-refresh-signs-back-in', 'race', [SIGN_OUT]),
  bug('newsletter-only-in-cache', 'race', [NEWSLETTER]),
  bug('slow-reply-overwrites-search', 'race', [SEARCH, NO_MATCH]),
  bug('total-right-only-when-spoken', 'text and description differ', [COUPON]),
  bug('fee-added-to-total', 'value changes its meaning', [COUPON, BAD_COUPON, REMOVE]),
  bug('tent-on-expired-sale', 'value changes its meaning', [DETAILS]),
  bug('delivered-to-saved-recipient', 'value changes its meaning', [ORDER]),
  bug('cart-line-doubled', 'duplicate', [COUPON]),
  bug('sticky-button-ignores-stock', 'duplicate', [SOLD_OUT]),
  bug('removed-row-stuck-pending', 'stuck pending', [REMOVE]),
  bug('badge-on-sort-button', 'wrong owner', [REMOVE]),
  bug('sold-out-only-on-suggestion', 'wrong owner', [SOLD_OUT]),
  bug('promoted-row-ignores-search', 'second row layout', [SEARCH]),
  bug('sale-row-sorted-by-usual-price', 'second row layout', [SORT]),
  bug('thousands-sorted-first', 'number format', [SORT]),
  bug('tent-cents-in-own-view', 'number format', [DETAILS]),
  bug('name-error-in-toast', 'stray toast', [SHORT_ZIP]),
  bug('offline-banner-flickers', 'flicker', [AIRPLANE]),
]

/** After each of these, every claim of every spec is still true. */
export const HARMLESS: HarmlessChange[] = [
  change('small-phone', 'screen', [COUPON, ORDER, DETAILS, MAP], {
    display: { width: 720, height: 1280, density: 320 },
  }),
  change('tablet', 'screen', [REMOVE, SORT, MAP], { display: { width: 1600, height: 2560, density: 320 } }),
  change('dense-screen', 'screen', [SIGN_IN, DETAILS, MAP], { display: { width: 1440, height: 3120, density: 560 } }),
  change('larger-display-size', 'screen', [REMOVE, SHORT_ZIP, SORT], {
    display: { width: 1080, height: 2400, density: 500 },
  }),
  change('landscape', 'screen', [COUPON, NEWSLETTER, SHORT_ZIP], { orientation: 'landscape' }),
  change('unfolded-screen', 'screen', [ORDER, SORT, MAP], { display: { width: 1840, height: 2208, density: 380 } }),
  change('short-screen', 'screen', [SIGN_IN, REMOVE, ORDER, CONTACT], {
    display: { width: 1080, height: 1400, density: 420 },
  }),
  change('slow-transitions', 'timing', [REMOVE, SIGN_OUT, DETAILS], { transition: 700 }),
  change('slow-phone', 'timing', [COUPON, NEWSLETTER, CONTACT], {
    latency: { source: 500, screenshot: 500, find: 250, tap: 150 },
  }),
  change('slow-loading', 'timing', [COUPON, SEARCH, SOLD_OUT]),
  change('slow-server', 'timing', [SIGN_IN, COUPON, ORDER, CONTACT]),
  change('late-banner', 'timing', [REMOVE, NEWSLETTER, MAP]),
  change('skeleton-rows', 'timing', [REMOVE, DETAILS, ORDER, AIRPLANE]),
  change('amounts-load-late', 'timing', [BAD_COUPON, SORT, DETAILS, ORDER]),
  change('row-order', 'order', [REMOVE, COUPON, DETAILS]),
  change('featured-reversed', 'order', [DETAILS, BAD_COUPON, SEARCH]),
  change('tabs-reversed', 'order', [SIGN_IN, ORDER, CONTACT]),
  change('switches-reordered', 'order', [NEWSLETTER, SIGN_OUT]),
  change('checkout-fields-reordered', 'order', [ORDER, SHORT_ZIP]),
  change('menu-alphabetical', 'order', [CONTACT, MAP]),
  change('rows-mirrored', 'layout', [REMOVE, SORT, SEARCH]),
  change('map-pins-moved', 'layout', [MAP]),
  change('roomy-rows', 'layout', [REMOVE, DETAILS, NEWSLETTER]),
  change('larger-text', 'layout', [COUPON, SHORT_ZIP, MAP]),
  change('new-colours', 'layout', [MAP, SOLD_OUT, SIGN_IN]),
  change('product-grid', 'layout', [SEARCH, SORT, DETAILS, REMOVE]),
  change('amounts-under-labels', 'layout', [COUPON, BAD_COUPON, ORDER]),
  change('renamed-ids', 'ids', [SIGN_IN, REMOVE, NEWSLETTER, CONTACT]),
  change('no-ids', 'ids', [REMOVE, NEWSLETTER, SORT, ORDER]),
  change('compose-rewrite', 'ids', [COUPON, SEARCH, SIGN_OUT, DETAILS]),
  change('obfuscated-ids', 'ids', [SIGN_IN, REMOVE, NEWSLETTER, SORT]),
  change('wrapper-views', 'structure', [REMOVE, NEWSLETTER, ORDER, SORT]),
  change('rating-prompt', 'pop-up', [COUPON, REMOVE, SOLD_OUT]),
  change('rating-prompt-at-launch', 'pop-up', [SEARCH, SIGN_IN, SORT]),
  change('rating-prompt-after-order', 'pop-up', [ORDER]),
  change('late-rating-prompt', 'pop-up', [BAD_COUPON, REMOVE, SHORT_ZIP]),
  change('whats-new-dialog', 'pop-up', [SIGN_IN, NEWSLETTER]),
  change('contacts-request', 'pop-up', [ORDER, SHORT_ZIP]),
  change('welcome-toast', 'pop-up', [COUPON, NO_MATCH]),
  change('update-prompt', 'pop-up', [CONTACT, MAP]),
  change('snackbar-over-tabs', 'pop-up', [SIGN_IN, NEWSLETTER, MAP]),
  change('promo-banner', 'new content', [COUPON, SORT, MAP, AIRPLANE]),
  change('product-badges', 'new content', [REMOVE, SEARCH, DETAILS, SORT]),
  change('tab-badge', 'new content', [SIGN_IN, NEWSLETTER]),
  change('extra-tab', 'new content', [WRONG_PASSWORD, ORDER, MAP]),
  change('extra-menu-rows', 'new content', [CONTACT, MAP]),
  change('extra-switch', 'new content', [NEWSLETTER, SIGN_OUT]),
  change('optional-fields', 'new content', [ORDER, SHORT_ZIP]),
  change('delivery-row', 'new content', [COUPON, BAD_COUPON, REMOVE]),
  change('cart-suggestions', 'new content', [REMOVE, COUPON]),
  change('settings-extra-rows', 'new content', [AIRPLANE]),
  change('banner-among-rows', 'new content', [SEARCH, SORT, REMOVE, COUPON]),
  change('rotating-banner', 'new content', [REMOVE, NEWSLETTER, SORT, SHORT_ZIP]),
  change('longer-descriptions', 'copy', [COUPON, DETAILS, SOLD_OUT]),
  change('new-titles', 'copy', [SIGN_IN, REMOVE, CONTACT, DETAILS]),
  change('reworded-messages', 'copy', [WRONG_PASSWORD, NO_MATCH, CONTACT]),
  change('renamed-icons', 'copy', [COUPON, SORT]),
  change('upper-case-buttons', 'copy', [SIGN_IN, COUPON, SOLD_OUT]),
  change('fewer-products', 'data', [SORT, DETAILS, SEARCH]),
  change('new-prices', 'data', [SORT, DETAILS]),
  change('earlier-order', 'data', [ORDER]),
]
