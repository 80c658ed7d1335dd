import { lines } from './stories';

/** Builders for stories of a few lines. In all of them ` / ` starts a new indented line. */

const indented = (block: string) => ` /   ${block.replaceAll(' / ', ' /   ')}`;

/** A rule or any other block that closes with `end` and its own first word. */
export const block = (head: string, ...body: string[]) =>
  `${head}${body.map(indented).join('')} / end ${head.split(' ')[0]}`;

export const select = (strategy: string, ...alternatives: string[]) =>
  `select ${strategy}${alternatives.map(indented).join(' / or')} / end select`;

/** Lines under a head that has no `end`. */
export const under = (head: string, ...body: string[]) => head + body.map(indented).join('');

/** A top-level `define`, with its `end`. */
export const define = (head: string, ...body: string[]) =>
  `${[`define ${head}`, ...body].join(' / ')}\nend ${head.split(' ')[0]}`;

export const action = (head: string, patterns: string[], ...body: string[]) =>
  [`define action ${head}`, under('grammar', ...patterns), ...body].join(' / ');

export const header = (...body: string[]) => ['story', 'title: Tiny', ...body].join(' / ');

/** In place of a placement: it starts out of play, or with whoever carries it. */
export const UNPLACED = 'unplaced';

/** A description, which goes after an entity's other lines. */
export const looks = (text: string) => `\n\n  ${text}\n`;

function entity(head: string, terms: string, body: string[]) {
  const isPlaced = body.some((line) => line === UNPLACED || /^(in|on) the [^/]*$/.test(line));
  return [head, terms, ...(isPlaced ? [] : ['in the Hall']), ...body.filter((line) => line !== UNPLACED)].join(' / ');
}

/** In the Hall, unless a line places it. */
export const thing = (name: string, terms = '', ...body: string[]) =>
  entity(`create the ${name}`, /^an? /.test(terms) ? terms : ['a thing', terms].filter(Boolean).join(', '), body);

export const person = (name: string, terms = '', ...body: string[]) =>
  entity(`create ${name}`, ['a person, proper', terms].filter(Boolean).join(', '), body);

export const room = (name: string, ...body: string[]) => [`create the ${name}`, 'a room', ...body].join(' / ');

export const door = (name: string, terms = 'openable', ...body: string[]) =>
  [`create the ${name}`, `a door, ${terms}`, ...body].join(' / ');

export const region = (name: string, ...body: string[]) => [`create the ${name}`, 'a region', ...body].join(' / ');

/** The player of a Chord 4 story, for when she needs lines of her own. */
export const ida = (...body: string[]) =>
  ['create Ida', 'a person, proper, playable', 'starts in the Hall', ...body].join(' / ');

/** Typing `name` runs the statements. */
export const verb = (name: string, ...statements: string[]) => action(`${name}-ing`, [name], ...statements);

/** A key such as `say-well-done` needs no definition: it says “Well done.” */
function spokenPhrases(text: string) {
  return [...new Set(text.match(/\bsay(-\w+)+/g))].map((key) => {
    const words = key.slice('say-'.length).replaceAll('-', ' ');
    return define(`phrase ${key}`, `${words[0]!.toUpperCase()}${words.slice(1)}.`);
  });
}

function assemble(defaults: string[], blocks: string[]) {
  const headOf = (text: string) => text.split(' / ')[0];
  const missing = defaults.filter((given) => !blocks.some((own) => headOf(own) === headOf(given)));
  return lines(...blocks, ...missing, ...spokenPhrases(blocks.join(' ')));
}

/** A Chord 4 story. It has a Hall with Ida in it, unless the blocks have their own. */
export const story = (...blocks: string[]) =>
  assemble([room('Hall'), ida(), 'before the game starts / change the player to Ida / end before'], blocks);

/** The same in Chord 3.3, where some rules mean something else. */
export const oldStory = (...blocks: string[]) =>
  assemble([room('Hall'), 'create the player / starts in the Hall'], blocks);
