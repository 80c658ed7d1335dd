import { recompile } from '../compiler/recompile';
import { type TextEvent, textOf, type TurnEvent } from '../runtime/events';
import { loadGame } from '../runtime/load';
import { frameFor } from '../runtime/rules/frame';
import { refillBudget } from '../runtime/rules/budget';
import { restoreWorld, saveWorld } from '../runtime/saves';
import { World } from '../runtime/state/world';
import { statusOf, thingStatuses } from '../runtime/status';
import { foldName } from '../compiler/text/names';
import { type Sources, textOf as sourceText } from '../compiler/text/sources';
import type { Assertions, TestCard } from './tree';

/** What a test card claims of a turn: checking it, and recording it. */

export interface Miss {
  readonly message: string;
  /** `stock` and `dice` are differences from Sharpee that say nothing about the story. */
  readonly cause: 'story' | 'stock' | 'dice';
  readonly expected?: string;
}

const flat = (text: string): string => text.normalize('NFC').replace(/\s+/g, ' ').trim();
const textsIn = (events: readonly TurnEvent[]): TextEvent[] => events.filter((event) => event.kind === 'text');

/** Whether a condition holds in a world. The compiler reads it as one more named condition of the story. */
function holds(sources: Sources, world: World, condition: string): boolean | undefined {
  const text = `${sourceText(sources)}\n\ndefine condition test-claim: ${flat(condition)}\n`;
  const { program } = recompile({ ...sources, files: new Map([...sources.files, [sources.main, text]]) });
  if (!program) return undefined;
  const copy = new World(loadGame(program));
  restoreWorld(copy, saveWorld(world));
  refillBudget(copy);
  return copy.game.conditions.at(-1)!(copy, frameFor(copy));
}

/** Chord Writer 3's claims, such as `player.location = Hall` and `player.inventory contains key`. */
function holdsOldClaim(world: World, [, subject, property, relation, wanted]: RegExpExecArray): boolean | undefined {
  const statuses = thingStatuses(world);
  const isCalled = (name: string, typed: string): boolean =>
    [name, ...(world.game.things.find((thing) => thing.name === name)?.entity.aliases ?? [])].some(
      (known) =>
        ` ${foldName(known)} `.includes(
          ` ${foldName(typed)
            .replace(/^["']|["']$|^the /g, '')
            .replace(/[_-]/g, ' ')} `,
        ) || foldName(known) === foldName(typed),
    );
  const isPlayer = /^(player|yourself)$/.test(subject!);
  const [name, thing] = statuses.find(([candidate]) => isCalled(candidate, subject!)) ?? [];
  if (!isPlayer && !thing && subject !== 'story') return undefined;
  const flag = /^is(Open|Locked|On|Worn)$/.exec(property!)?.[1]?.toLowerCase();
  const values = /^(inventory|contents)$/.test(property!)
    ? statuses.filter(([, other]) => other.in === (isPlayer ? 'player' : name)).map(([held]) => held)
    : property === 'location'
      ? [isPlayer ? statusOf(world).room : (thing?.in ?? 'nowhere')]
      : property === 'score'
        ? [String(statusOf(world).score)]
        : property === 'state'
          ? [(thing ? thing.state : world.game.story.states[world.get(world.game.story.state)]) ?? '']
          : flag
            ? [String(thing?.is.includes(flag))]
            : undefined;
  return values && values.some((value) => isCalled(value, wanted!)) === (relation === '=' || relation === 'contains');
}

function eventNames(events: readonly TurnEvent[]): string[] {
  return events.flatMap((event) =>
    event.kind === 'emit'
      ? [event.event]
      : event.kind === 'media'
        ? [`media.${event.cue.split('-').reverse().join('.')}`]
        : event.kind === 'ending'
          ? [event.ending === 'win' ? 'story.victory' : 'story.defeat']
          : [],
  );
}

function causeOf(world: World, events: readonly TurnEvent[], expected: string): Miss['cause'] {
  const { program } = world.game;
  const wanted = flat(expected);
  const phrases = [...program.phrases, ...program.phrasebooks.flatMap((book) => book.phrases)].filter(({ variants }) =>
    variants.some(({ text }) => flat(text).includes(wanted) || (text !== '' && wanted.includes(flat(text)))),
  );
  const source = JSON.stringify(
    [program.rules, program.entities.map(({ rules }) => rules), program.traits],
    (_, value) =>
      value?.while && JSON.stringify(value.while).includes('"chance"')
        ? { dice: JSON.stringify(value.body) }
        : value?.when && JSON.stringify(value.when).includes('"chance"')
          ? { dice: JSON.stringify(value.phrase) }
          : value,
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
    const old = /^([\w -]+)\.(\w+)\s*(!=|=|contains|not-contains)\s*(.+)$/.exec(claim);
    const verdict = old ? holdsOldClaim(world, old) : holds(sources, world, claim);
    if (!verdict)
      miss(verdict === undefined ? `“${claim}” is not a condition of this story.` : `“${claim}” does not hold.`);
  }
  for (const name of raised)
    if (!eventNames(events).includes(name))
      miss(`It does not raise “${name}”.`, /^(if|platform|action|game)\./.test(name) ? 'stock' : 'story');
  const platform = new Map<string, unknown>([
    ['info.title', about.title],
    ['banner.title', about.title],
    ['info.description', about.description?.text],
    ['prologue', about.prologue && said],
    ['location', statusOf(world).room],
    ['room-name', statusOf(world).room],
    ['score', statusOf(world).score],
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
  return misses;
}

/** Claims the author's own words. A line that chance picked may be any of its variants; one that chance let through is left out. */
export function recordAssertions(world: World, events: readonly TurnEvent[]): Assertions {
  const { phrases, phrasebooks, messages } = world.game.program;
  const contains = new Set<string>();
  const oneOf: string[][] = [];
  for (const event of textsIn(events)) {
    if (event.role === 'heading') contains.add(event.text);
    for (const piece of event.chance && !event.pieces.some(({ chance }) => chance) ? [] : event.pieces) {
      const variants = piece.chance
        ? [...phrases, ...phrasebooks.flatMap((book) => book.phrases), ...messages].find(
            ({ site }) => site === piece.phrase,
          )?.variants
        : undefined;
      if (variants)
        oneOf.push(
          variants.map(({ text }) => flat(text.split(/\{[^}]*\}/).toSorted((a, b) => b.length - a.length)[0]!)),
        );
      else if (piece.site !== undefined && flat(piece.text).length > 3) contains.add(flat(piece.text));
    }
  }
  const reply = textsIn(events).find(({ chance }) => !chance);
  if (contains.size + oneOf.length === 0 && reply) contains.add(flat(reply.text));
  return { contains: [...contains], ...(oneOf.length > 0 && { oneOf }) };
}
