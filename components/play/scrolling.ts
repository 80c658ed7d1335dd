/** Shows a turn, by default the last, from its beginning. An ending that would then be out of view comes first. */
export function showTurn(log: HTMLElement, turn = [...log.querySelectorAll<HTMLElement>('.turn')].at(-1)): void {
  const ending = turn?.querySelector<HTMLElement>('.ending');
  const least = ending ? ending.offsetTop + Math.min(0, ending.offsetHeight + 16 - log.clientHeight) : 0;
  log.scrollTop = Math.max(turn?.offsetTop ?? 0, least) - 8;
}
