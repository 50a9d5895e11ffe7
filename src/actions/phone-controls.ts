/** Each is a quarter turn to the left from the one before. */
export const ORIENTATIONS = ['portrait', 'landscape', 'upside down', 'landscape right'] as const
export type Orientation = (typeof ORIENTATIONS)[number]

export interface Coordinates {
  latitude: number
  longitude: number
}

/** A picture or a video. */
export interface Media {
  name: string
  content: Buffer
}

/** The changes to a phone that last for one test. Each is read back, and fails where the phone did not follow. */
export interface PhoneControls {
  rotate(orientation: Orientation): Promise<void>
  /** Ends when apps have a network, or have none. */
  setOnline(on: boolean): Promise<void>
  setAirplaneMode(on: boolean): Promise<void>
  setDarkMode(on: boolean): Promise<void>
  /** @param tag Such as `de-DE`. */
  setLanguage(tag: string): Promise<void>
  /** @param scale 1 is the usual size. */
  setFontScale(scale: number): Promise<void>
  setClipboard(text: string): Promise<void>
  setLocation(place: Coordinates): Promise<void>
  openNotifications(): Promise<void>
  addToGallery(media: Media): Promise<void>
  /** @param permission `all`, a group such as `location`, or Android's name for one. A revocation ends the app. */
  setPermission(appPackage: string, permission: string, action: 'grant' | 'revoke'): Promise<void>
}

/** The traits of an action on the phone itself: it is read back from there, and the screen may stay as it is. */
export const ON_THE_PHONE = { worksAnywhere: true, checksItself: true } as const
