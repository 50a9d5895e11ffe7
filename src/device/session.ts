/** How to reach an open Appium session. Plain JSON, so that it can be handed to a worker. */
export interface AppiumSession {
  /** The server's base URL, with credentials if it needs them. */
  url: string
  sessionId: string
  capabilities: Record<string, unknown>
  /** The server refuses logcat, or the phone's logging is switched off. */
  hasNoLog?: boolean
  /** The UiAutomator2 server's own address and session, where its port is forwarded to this machine. */
  onDevice?: { url: string; sessionId: string }
  /** The local adb that reaches the device; absent behind a remote server. */
  adb?: { executable: string; serial: string; env: Record<string, string> }
}
