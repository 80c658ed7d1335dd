import { lines } from '../../support/stories';

export interface Case {
  name: string;
  /** Parted by full stops. They reach the construct, so that playing the export tests the repair. */
  commands: string;
  text: string;
}

export const HEADER = 'story / title: Trial / authors: /   Fretboard / states: calm, windy, wild / use scoring';
export const hall = (more = '', text = 'A bare hall with a stone floor.') =>
  `create the Hall / a room / north to the Yard${more && ` / ${more}`} /  / ${text}`;
export const yard = (more = '') =>
  `create the Yard / a room${more && ` / ${more}`} /  / Weeds push up through the gravel.`;
export const thing = (name: string, facts = '', rules = '') =>
  `create the ${name} / ${facts && `${facts} / `}in the Hall /  / It is an ordinary ${name} to look at.${rules && ` /  / ${rules}`}`;
export const rule = (head: string, ...body: string[]) =>
  [head, ...body.map((line) => `  ${line}`), `end ${head.split(' ')[0]}`].join(' / ');
export const phrase = (head: string, ...variants: string[]) =>
  `define phrase ${head} / ${variants.join('\nor / ')} / end phrase`;
export const action = (name: string, pattern: string, more = '') =>
  `define action ${name} / grammar /   ${pattern}${more && ` / ${more}`}`;
export const topics = (person: string, ...rows: string[]) =>
  `define topics for ${person}${rows.map((row) => ` / ${row}`).join('')} / end topics`;
export const BO = 'create Bo / a person, proper / in the Hall /  / Bo is whittling a peg.';
/** Examining it makes the story windy. */
export const VANE = thing('vane', 'scenery', rule('after examining it', 'change the story to windy when calm'));

const STOCK = [HEADER, hall(), yard(), 'create the player / starts in the Hall'];
const PHRASES = {
  one: 'The first bell rings out.',
  two: 'The second bell answers it.',
  three: 'The third bell is cracked.',
  nope: 'That will not do just now.',
};
const headOf = (block: string) => (block.startsWith('story') ? 'story' : block.split(/ \/ |\n/)[0]);

/** A story of two rooms. A block takes the place of the stock one with its first line, and phrases are supplied. */
export function trial(name: string, commands: string, ...blocks: string[]): Case {
  const own = blocks.filter((block) => !STOCK.some((stock) => headOf(stock) === headOf(block)));
  const all = [...STOCK.map((stock) => blocks.find((block) => headOf(block) === headOf(stock)) ?? stock), ...own];
  const said = Object.entries(PHRASES).filter(([key]) =>
    new RegExp(`(?<!define )(phrase|refuse|:|says|player) ${key}(?![\\w:-])`).test(all.join('\n')),
  );
  const text = lines(...all, ...said.map(([key, words]) => phrase(key, words)));
  return { name, commands, text: text.replace(/ +$/gm, '') };
}

export const edited = (one: Case, from: string | RegExp, to: string): Case => ({
  ...one,
  text: one.text.replace(from, to),
});
