/** The address has been printed, so a machine with no browser loses nothing. */
export async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open')
  await open(url).catch(() => console.error('No browser could be started. Open the address yourself.'))
}
