import type { MessageKey } from '../../actions/messages';
import type { Mention, Mentions } from '../../actions/vocabulary';
import { MAX_NESTING } from '../../language/limits';
import { listIn, prose as stock } from '../../wordings/prose';
import { wordIn } from '../../wordings/wording';
import type { TextRole } from '../events';
import { detailsOf, shownContents } from '../narration/describe';
import { aName, listOf } from '../narration/english';
import { messageEvent, wordProse } from '../narration/phrases';
import { NOUN_NAMES, SECOND_NAMES } from '../narration/templates';
import type { Parameter } from '../narration/wording';
import type { Thing, World } from '../game';
import type { Attempt, Reply } from './attempt';
import { compileTerm, ofTerm } from './terms';
import { compileSelection } from './tests';

function itemise(world: World, things: readonly Thing[], depth = 0): string {
  return listOf(
    world,
    things.map((thing) => {
      const inside = depth < MAX_NESTING ? shownContents(world, thing) : [];
      const name = aName(world, thing);
      if (inside.length === 0) return name;
      return stock(world.game.program.locale, 'holding', { thing: name, contents: itemise(world, inside, depth + 1) });
    }),
  );
}

function compileMention(mention: Mention): (attempt: Attempt) => Parameter {
  switch (mention.kind) {
    case 'list':
      return compileSelection(mention.things);
    case 'itemised': {
      const select = compileSelection(mention.things);
      return (attempt) => itemise(attempt.world, select(attempt));
    }
    case 'description':
      return ofTerm(mention.of, ({ world, actor }, thing) => {
        const { description, seenFromAfar } = thing.entity;
        const prose = (world.game.transport?.areApart(world, actor, thing) && seenFromAfar) || description;
        return { pieces: () => (prose ? wordProse(world, prose, thing) : []) };
      });
    case 'bearing':
      return ofTerm(mention.of, ({ world }, thing) => world.game.transport?.bearingOf(world, thing));
    case 'way':
      return ({ command }) => command.direction;
    case 'details':
      return ofTerm(mention.of, ({ world }, thing) => detailsOf(world, thing));
    case 'writing':
      return ofTerm(mention.of, (_, { traits: { readable } }) => ({
        pieces: () => [{ text: readable?.text ?? '', site: readable?.site }],
      }));
    case 'settings':
      return ofTerm(mention.of, ({ world }, { states }) => {
        const { locale } = world.game.program;
        return listIn(
          locale,
          states.map((state) => wordIn(locale, 'word', state)),
          'comma',
        );
      });
    case 'typed':
      return ({ command }) => command.text;
    case 'damage':
      return ({ damage }) => damage;
    case 'word':
      return () => mention.word;
    default:
      return compileTerm(mention);
  }
}

/** The things that a reply mentions are found at once. It is worded when the turn is over. */
export function compileReply(key: string, mentions: Mentions | undefined): (attempt: Attempt) => Reply {
  if (!mentions) return () => ({ key, values: undefined });
  const readers = Object.entries(mentions).map(
    ([name, mention]) => [name.toLowerCase(), compileMention(mention)] as const,
  );
  return (attempt) => {
    const values: Record<string, Parameter> = Object.create(null);
    for (const [name, read] of readers) values[name] = read(attempt);
    return { key, values };
  };
}

export function tellReply(
  { world, actor, noun = actor, second }: Attempt,
  { key, values }: Reply,
  role: TextRole,
): void {
  const parameter = (name: string): Parameter => {
    if (values?.[name] !== undefined) return values[name];
    if (SECOND_NAMES.has(name)) return values?.second ?? second ?? noun;
    return NOUN_NAMES.has(name) ? noun : undefined;
  };
  world.tell(messageEvent(world, key as MessageKey, parameter, role));
}
