import { STOCK_MESSAGES } from '../actions/messages';
import { examining } from '../actions/examining';
import { reading } from '../actions/reading';
import { type Check, checkOf, usualGoals } from '../audit/check';
import { isSaidByItself, keysNamedIn } from '../audit/unused';
import { Invariants } from '../causes/invariants';
import { ever, type Formula } from '../causes/reach/logic';
import type { Model as Steps } from '../causes/reach/model';
import type { Model } from '../compiler/analysis/model';
import type { Entity } from '../compiler/program/entity';
import type { Site } from '../compiler/program/ids';
import { silentRungsOf } from '../compiler/program/ladders';
import type { Program } from '../compiler/program/program';
import type { Phrase } from '../compiler/program/text';
import { branchesOf, statementsIn } from '../compiler/program/walk';
import { isEndingStatement } from '../runtime/events';
import { loadGame } from '../runtime/load';
import { repliesOf } from './replies';
import { slotsById } from './worded-slots';

export interface NeverSaid {
  readonly ids: ReadonlySet<string>;
  /** False where the audit's check cannot speak for the story, so that only unused text is known. */
  readonly isChecked: boolean;
}

/** Each thing's being seen, beside the rooms, ranks and endings that the check always asks about. */
function goalsIn(steps: Steps): [Site, Formula][] {
  const { tests, places } = steps.parts;
  const things = places.game.things.filter(({ kind }) => kind !== 'room' && kind !== 'region');
  return [
    ...usualGoals(steps),
    ...things.map((thing): [Site, Formula] => [thing.entity.site, ever(tests.sight.reaches(thing, 'seen'))]),
  ];
}

/** The sites of the rules, lines and ranks that no play comes to. */
function deadLines(program: Program, check: Check): Set<Site> {
  const branches = branchesOf(program).filter(({ body }) => body.length > 0);
  const asked = statementsIn(branches.flatMap(({ body }) => body)).filter(
    (line) => isEndingStatement(line) || (line.kind === 'phrase' && line.line),
  );
  const dead = branches.filter(({ site }) => check.rulesOut(site));
  const single = [...asked, ...(program.ranks?.rungs ?? [])].filter(({ site }) => check.rulesOut(site));
  return new Set([...dead, ...statementsIn(dead.flatMap(({ body }) => body)), ...single].map(({ site }) => site));
}

function unseenEntities({ game: { program }, acted }: Invariants, check: Check): Entity[] {
  // A statement can have the player look at what is not in sight, and so can the view from a vehicle.
  if (program.hasTransport || acted.has(examining.name) || acted.has(reading.name)) return [];
  return program.entities.filter(({ kind, site }) => kind !== 'region' && check.rulesOut(site));
}

/** What only someone who sees an entity reads. */
function textSitesOf({ description, firstTime, seenFromAfar, headings = [], barriers, traits }: Entity): Site[] {
  return [description, firstTime, seenFromAfar, traits.readable, ...headings, ...barriers].flatMap(
    (part) => part?.site ?? [],
  );
}

const reachableVariants = ({ strategy, variants }: Phrase): Phrase['variants'] =>
  strategy ? variants : variants.slice(0, 1);

/** The sites of the variants that something live says, or splices in. */
function liveVariants(program: Program, dead: ReadonlySet<Site>, unseen: ReadonlySet<Entity>): Set<Site> {
  const { phrases, phrasebooks, messages, entities, ...others } = program;
  const shared = new Set(phrases.flatMap(({ key, owner }) => (owner === undefined ? key : [])));
  // The story's own phrase always comes before a phrasebook's.
  const findable = [...phrases, ...phrasebooks.flatMap((book) => book.phrases).filter(({ key }) => !shared.has(key))];
  const byKey = new Map<string, Phrase[]>();
  for (const phrase of findable)
    byKey.set(phrase.key.toLowerCase(), [...(byKey.get(phrase.key.toLowerCase()) ?? []), phrase]);
  const isAlive = (part: { site?: Site; kind?: string; text?: string; phrase?: string; says?: string }): boolean =>
    // An action's `otherwise` is no part of its body, so branches are kept and only their lines go.
    !dead.has(part.site ?? -1) || (part.kind ?? part.text ?? part.says) === undefined;
  const isUnseen = ({ key, owner }: Phrase): boolean => {
    const entity = entities[owner ?? -1];
    return entity !== undefined && unseen.has(entity) && (key === 'detail' || key === 'present');
  };
  const replies = new Set<string>(repliesOf(program));
  const said = new Set([
    ...phrases.filter((phrase) => isSaidByItself(phrase) && !isUnseen(phrase)),
    ...messages.filter(({ key }) => replies.has(key)),
  ]);
  const say = (part: unknown): void => {
    for (const key of keysNamedIn(part, isAlive)) for (const phrase of byKey.get(key) ?? []) said.add(phrase);
  };
  say([others, entities, STOCK_MESSAGES]);
  for (const phrase of said) if (!phrase.verbatim) say(reachableVariants(phrase));
  return new Set([...said].flatMap(reachableVariants).map(({ site }) => site));
}

/** The rows that no play shows. Each is proved, so others may be as far out of reach. It pauses now and then. */
export function* neverSaid(model: Model, program: Program): Generator<void, NeverSaid> {
  // What is kept but not played may say anything.
  if (program.unsimulated.some((feature) => feature !== 'hatches')) return { ids: new Set(), isChecked: false };
  const invariants = new Invariants(loadGame(program));
  const check = yield* checkOf(invariants, undefined, goalsIn);
  const unseen = check ? unseenEntities(invariants, check) : [];
  const dead = new Set([...(check ? deadLines(program, check) : []), ...unseen.flatMap(textSitesOf)]);
  yield;
  const silent = silentRungsOf(program).map(({ site }) => site);
  const live = liveVariants(program, new Set([...dead, ...silent]), new Set(unseen));
  const variants = new Set(
    [...program.phrases, ...program.phrasebooks.flatMap(({ phrases }) => phrases), ...program.messages].flatMap(
      (phrase) => phrase.variants.map(({ site }) => site),
    ),
  );
  const isDead = (site: Site): boolean => (variants.has(site) ? !live.has(site) : dead.has(site));
  // Names and titles are also shown where nothing says them: in menus, in goals and on the score card.
  const rows = [...slotsById(model).values()].filter(({ kind }) => kind !== 'name' && kind !== 'progress');
  const ids = rows.flatMap(({ id, sites }) => (sites.length > 0 && sites.every(isDead) ? id : []));
  return { ids: new Set(ids), isChecked: check !== undefined };
}
