/** A failure with a `code` for programs and a plain `message` for people. */
export class CardtableError extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.name = "CardtableError";
    this.code = code;
  }
}
