/** Shows a turn, by default the last, from its beginning. An ending that would then be out of view comes first. */
export function showTurn(log: HTMLElement, turn = [...log.querySelectorAll<HTMLElement>('.turn')].at(-1)): void {
  const ending = turn?.querySelector<HTMLElement>('.ending');
  // What follows the ending, such as the pane's score card, gets whatever room is left.
  const below = log.scrollHeight - log.clientHeight + 8;
  log.scrollTop = Math.max(turn?.offsetTop ?? 0, ending ? Math.min(ending.offsetTop, below) : 0) - 8;
}
