/**
 * The end of a conversation that belongs to the turn under way: the last run of prompts, and what follows it.
 * Something follows when a turn is resumed, as after a tool approval.
 */
export function currentTurn<Message>(messages: readonly Message[], isPrompt: (message: Message) => boolean): Message[] {
  let start = messages.findLastIndex(isPrompt);
  while (start > 0 && isPrompt(messages[start - 1] as Message)) start--;
  return start < 0 ? [] : messages.slice(start);
}
