import { compile } from '../compiler/compile';
import { textOf, type TurnEvent } from '../runtime/events';
import { loadGame } from '../runtime/load';
import { frameFor } from '../runtime/rules/frame';
import { refillBudget } from '../runtime/rules/budget';
import { restoreWorld, saveWorld } from '../runtime/saves';
import { World } from '../runtime/game';
import { statusOf } from '../runtime/status';
import { type Sources, textOf as sourceText } from '../compiler/text/sources';
import type { Assertions, TestCard } from './tree';
import { holdsPropertyClaim, PROPERTY_CLAIM } from './property-claims';
import { differencesFrom, flat, recordTurn, textsIn, variantsOf } from './turn-record';
import { dependsOnChance } from '../runtime/rules/conditions';

/** What a test card claims of a turn: checking it, and recording it. */

export interface Miss {
  readonly message: string;
  /** `stock` and `dice` are differences from Sharpee that say nothing about the story. */
  readonly cause: 'story' | 'stock' | 'dice';
  readonly expected?: string;
}

/** Whether a condition holds in a world. The compiler reads it as one more named condition of the story. */
function holds(sources: Sources, world: World, condition: string): boolean | undefined {
  const text = `${sourceText(sources)}\n\ndefine condition test-claim: ${flat(condition)}\n`;
  const { program } = compile({ ...sources, files: new Map([...sources.files, [sources.main, text]]) });
  if (!program) return undefined;
  const copy = new World(loadGame(program));
  restoreWorld(copy, saveWorld(world));
  refillBudget(copy);
  return copy.game.conditions.at(-1)?.(copy, frameFor(copy));
}

/** What Sharpee calls an event. A sound is also an event in the world. */
function eventNames(event: TurnEvent): string[] {
  if (event.kind === 'emit') return [event.event];
  if (event.kind === 'ending') return [event.ending === 'win' ? 'story.victory' : 'story.defeat'];
  if (event.kind !== 'media') return [];
  return [
    `media.${event.cue.split('-').reverse().join('.')}`,
    ...(event.cue === 'play-sound' ? ['sound.emitted'] : []),
  ];
}

/** A story may also raise the platform's own event for one. */
function transitionsIn(event: TurnEvent): unknown[] {
  if (event.kind === 'media') return event.cue === 'transition' ? [event.name] : [];
  return event.kind === 'emit' && /^media[-.]transition$/.test(event.event) ? [event.fields.kind] : [];
}

function causeOf(world: World, events: readonly TurnEvent[], expected: string): Miss['cause'] {
  const { program } = world.game;
  const wanted = flat(expected);
  const phrases = [...program.phrases, ...program.phrasebooks.flatMap((book) => book.phrases)].filter(({ variants }) =>
    variants.some(({ text }) => flat(text).includes(wanted) || (text !== '' && wanted.includes(flat(text)))),
  );
  const source = JSON.stringify(
    [program.rules, program.entities.map(({ rules }) => rules), program.traits],
    (_, value) => {
      if (dependsOnChance(value?.while)) return { dice: JSON.stringify(value.body) };
      return dependsOnChance(value?.when) ? { dice: JSON.stringify(value.phrase) } : value;
    },
  );
  if (
    phrases.some(
      ({ strategy, key }) => strategy === 'randomly' || strategy === 'sticky' || source.includes(`\\"${key}\\"`),
    )
  )
    return 'dice';
  const words = new Set(wanted.toLowerCase().split(/\W+/));
  const isReworded = textsIn(events).some(({ pieces }) =>
    pieces.some(
      ({ site, text }) =>
        site !== undefined &&
        new Set(
          text
            .toLowerCase()
            .split(/\W+/)
            .filter((word) => words.has(word)),
        ).size > Math.max(2, words.size / 2),
    ),
  );
  const isAuthors =
    phrases.length > 0 ||
    isReworded ||
    program.entities.some(
      ({ name, description, firstTime }) =>
        name === wanted || [description, firstTime].some((prose) => prose && flat(prose.text).includes(wanted)),
    );
  return !isAuthors &&
    textsIn(events).some(
      ({ message, pieces }) => message !== undefined && pieces.some(({ site }) => site === undefined),
    )
    ? 'stock'
    : 'story';
}

export function checkCard(card: TestCard, events: readonly TurnEvent[], world: World, sources: Sources): Miss[] {
  const {
    contains = [],
    notContains = [],
    exact,
    states = [],
    oneOf = [],
    channels = [],
    events: raised = [],
    fretboard: recorded,
  } = card.assertions ?? {};
  const said = flat(textOf(events));
  const { about } = world.game.program;
  const misses: Miss[] = [];
  const miss = (message: string, cause: Miss['cause'] = 'story', expected?: string): void =>
    void misses.push({ message, cause, expected });
  if (card.skip) return misses;
  for (const text of contains)
    if (!said.includes(flat(text))) miss(`It does not say “${text}”.`, causeOf(world, events, text), text);
  for (const text of notContains) if (said.includes(flat(text))) miss(`It says “${text}”.`);
  for (const texts of oneOf)
    if (!texts.some((text) => said.includes(flat(text))))
      miss(`It says none of ${texts.map((text) => `“${text}”`).join(', ')}.`);
  if (exact && flat(exact.join(' ')) !== said)
    miss(
      'It does not say exactly what was recorded.',
      exact.some((line) => !said.includes(flat(line)) && causeOf(world, events, line) === 'story') ||
        !textsIn(events).some(({ message }) => message)
        ? 'story'
        : 'stock',
      exact.join('\n'),
    );
  for (const claim of states) {
    const verdict = PROPERTY_CLAIM.test(claim) ? holdsPropertyClaim(world, claim) : holds(sources, world, claim);
    if (!verdict)
      miss(verdict === undefined ? `“${claim}” is not a condition of this story.` : `“${claim}” does not hold.`);
  }
  for (const name of raised)
    if (!events.some((event) => eventNames(event).includes(name)))
      miss(`It does not raise “${name}”.`, /^(if|platform|action|game)\./.test(name) ? 'stock' : 'story');
  const platform = new Map<string, unknown>([
    ['info.title', about.title],
    ['banner.title', about.title],
    ['info.description', about.description?.text],
    ['prologue', about.prologue && said],
    ['location', statusOf(world).room],
    ['room-name', statusOf(world).room],
    ['score', statusOf(world).score],
    ['transition.kind', events.flatMap(transitionsIn).at(-1)],
  ]);
  for (const { id, is, contains: pieces = [] } of channels) {
    const sent = events.findLast((event) => event.kind === 'channel' && event.channel === id);
    const value = sent?.kind === 'channel' ? sent.value : platform.get(id);
    const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
    if ((is !== undefined && text !== String(is)) || !pieces.every((piece) => text.includes(piece)))
      miss(
        `The channel “${id}” has “${text}”.`,
        value === undefined && !world.game.program.channels.some(({ name }) => name === id) ? 'stock' : 'story',
      );
  }
  const ending = events.find((event) => event.kind === 'ending');
  if (card.ending !== undefined && (ending?.phrase ?? ending?.ending) !== card.ending)
    miss(`It does not end with “${card.ending}”.`);
  if (!recorded) return misses;
  const missed = misses.flatMap(({ expected }) => expected ?? []);
  for (const difference of differencesFrom(recorded, world, events, missed)) miss(difference);
  // It was recorded here, so Sharpee's wording and dice explain nothing.
  return misses.map((found) => ({ ...found, cause: 'story' }));
}

/** Claims the author's own words. A line that chance picked may be any of its variants; one that chance let through is left out. */
export function recordAssertions(world: World, events: readonly TurnEvent[]): Assertions {
  const contains = new Set<string>();
  const oneOf: string[][] = [];
  for (const event of textsIn(events)) {
    if (event.role === 'heading') contains.add(event.text);
    for (const piece of event.chance && !event.pieces.some(({ chance }) => chance) ? [] : event.pieces) {
      const variants = variantsOf(world.game.program, piece);
      if (variants)
        oneOf.push(
          variants.map(({ text }) =>
            flat(text.split(/\{[^}]*\}/).reduce((longest, part) => (part.length > longest.length ? part : longest))),
          ),
        );
      else if (piece.site !== undefined && flat(piece.text).length > 3) contains.add(flat(piece.text));
    }
  }
  const reply = textsIn(events).find(({ chance }) => !chance);
  if (contains.size + oneOf.length === 0 && reply) contains.add(flat(reply.text));
  return { contains: [...contains], ...(oneOf.length > 0 && { oneOf }), fretboard: recordTurn(world, events) };
}
