/** `@2 take log` is seat 2's command. A line with no such mark is seat 1's. */
export function readLine(line: string): { readonly seat: number; readonly input: string } {
  const [, seat = '1', input = line] = /^\s*@(\d+)\s*(.*)$/s.exec(line) ?? [];
  return { seat: Number(seat), input };
}

/** What a seat typed, as the party takes it. A line that names a seat stays that seat's. */
export function lineFrom(seat: number, input: string): string {
  return seat > 1 && !input.startsWith('@') ? `@${seat} ${input}` : input;
}
