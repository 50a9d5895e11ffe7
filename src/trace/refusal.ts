/** Code's answer to a model whose work it turns down. The two parts have different readers, and are never joined for people. */
export interface Refusal {
  /** What is wrong, as a statement. People may see it. */
  why: string
  /** What the model should do instead. It goes into prompts only. */
  advice?: string
}

/** The whole refusal, for a prompt. */
export function toModel({ why, advice }: Refusal): string {
  return advice ? `${why} ${advice}` : why
}
