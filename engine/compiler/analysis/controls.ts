import type { Program } from '../program/program';
import { replace } from '../text/change';
import { CONTROL_CHARACTER, CONTROL_CODE, withoutControls } from '../text/controls';
import { lineEnd } from '../text/lines';
import type { Analysis } from './analysis';

function describeControl(code: string): string {
  const point = code.charCodeAt(0);
  const number = `U+${point.toString(16).toUpperCase().padStart(4, '0')}`;
  if (code.length > 1) return 'a terminal code, such as one for colour';
  return point > 0xff
    ? `an invisible change of text direction (${number})`
    : `an invisible control character (${number})`;
}

/** One warning for each line that has any. Says whether there were some. */
function warnOfControls(analysis: Analysis, file: string, text: string): boolean {
  if (text.search(CONTROL_CHARACTER) < 0) return false;
  let warnedTo = -1;
  for (const { 0: code, index: start } of text.matchAll(CONTROL_CODE)) {
    if (start < warnedTo || code === '\r') continue;
    warnedTo = lineEnd(text, start);
    const rest = { file, start, end: warnedTo };
    analysis.warn(
      'control-character',
      `This line has ${describeControl(code)}. It is left out of what the player reads.`,
      { file, start, end: start + code.length },
      { title: 'Remove it from this line', change: [replace(rest, withoutControls(text.slice(start, warnedTo)))] },
    );
  }
  return warnedTo >= 0;
}

/** Every text that a player meets comes from the program, so this is the one place that need leave controls out. */
export function dropControls(analysis: Analysis, program: Program): Program {
  const found = [...analysis.sources.files].filter(([file, text]) => warnOfControls(analysis, file, text));
  if (found.length === 0) return program;
  return JSON.parse(JSON.stringify(program), (_, value: unknown) =>
    typeof value === 'string' ? withoutControls(value) : value,
  ) as Program;
}
