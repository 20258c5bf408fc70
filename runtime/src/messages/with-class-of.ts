/** An edited copy of a message is a plain object, and LangChain tells its messages by their class. */
export function withClassOf<Message>(original: Message, edited: Message): Message {
  return edited === original ? original : Object.setPrototypeOf(edited, Object.getPrototypeOf(original));
}
