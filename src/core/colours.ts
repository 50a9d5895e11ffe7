/** A log gets no colours unless they are asked for. `FORCE_COLOR=0` asks for none, which tinyrainbow takes for a yes. */
export function showsColours({ isTTY }: { isTTY?: boolean }): boolean {
  const forced = process.env.FORCE_COLOR
  return forced ? !['0', 'false'].includes(forced) : isTTY === true
}
