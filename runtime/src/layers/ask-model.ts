export interface ModelRequest {
  /** What to do. Send it as the system prompt. */
  instructions: string;
  /** The text to work on. Send it as the user's message. */
  input: string;
  /** The longest reply that Keepline will accept, in o200k_base tokens. */
  maxTokens: number;
}

/**
 * One call to your own model.
 * @example
 * const ask: AskModel = async ({ instructions, input, maxTokens }) =>
 *   (await openai.responses.create({ model, instructions, input, max_output_tokens: maxTokens })).output_text;
 */
export type AskModel = (request: ModelRequest) => Promise<string>;
