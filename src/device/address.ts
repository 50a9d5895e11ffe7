import { unescape } from 'node:querystring'

/** A server's URL with its credentials taken out, so that it can be shown and handed to `fetch`. */
export interface Address {
  /** With no closing slash. */
  base: string
  headers: Record<string, string>
  /** Takes the credentials out of a text from the server. */
  scrub(text: string): string
}

/** @param others Further credentials to scrub. */
export function addressOf(serverUrl: string, others: string[] = []): Address {
  const url = new URL(serverUrl)
  const [user, password] = [unescape(url.username), unescape(url.password)]
  const token = Buffer.from(`${user}:${password}`).toString('base64')
  const hasCredentials = user !== '' || password !== ''
  const hidden = hasCredentials ? [token, url.password || url.username, password || user] : []
  const longestFirst = [...hidden, ...others].sort((a, b) => b.length - a.length)
  return {
    base: url.origin + url.pathname.replace(/\/+$/, ''),
    headers: hasCredentials ? { authorization: `Basic ${token}` } : {},
    scrub: (text) => longestFirst.reduce((rest, credential) => rest.replaceAll(credential, '***'), text),
  }
}
