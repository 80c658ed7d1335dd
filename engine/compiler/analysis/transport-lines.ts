import { bearingOf, COMPASS, NO_BEARING } from '../../language/transport-words';
import { isOneOf, type Kind } from '../../language/words';
import type { EntityId, Site } from '../program/ids';
import type { Condition, Statement } from '../program/rules';
import { childOf, type Node, textsOf, type ValidNode } from '../syntax/tree';
import { quote, series } from '../text/wording';
import { addTo, type Analysis, rawWords, sliceWords, withoutArticle, type Words } from './analysis';
import { entitiesCalled, outlineOf, resolveEntity } from './entity-names';
import type { StorySymbol } from './model';
import { membersOf } from './scope';
import { findTimer } from './timers';
import { readNumber, resolveSubject } from './values';

/** The statements and tests that share their spelling with older ones, and are told apart by what they name. */

function entityOfKind(analysis: Analysis, words: Words, kind: Kind): StorySymbol | undefined {
  const [entity, other] = entitiesCalled(analysis, withoutArticle(words).text).filter(
    (one) => outlineOf(analysis, one).kind === kind,
  );
  return other ? undefined : entity;
}

/** Whether `start` or `stop` is said of a vehicle. A timer of the same name comes first. */
export function namesVehicle(analysis: Analysis, node: ValidNode<'timer'>): boolean {
  const { timer } = node.holes;
  return (
    entityOfKind(analysis, timer, 'vehicle') !== undefined &&
    findTimer(analysis, rawWords(analysis, timer), node) === undefined
  );
}

export function lowerDriving(analysis: Analysis, node: ValidNode<'timer'>, site: Site): Statement | undefined {
  const { verb, timer, direction, degrees } = node.holes;
  const vehicle = resolveEntity(analysis, timer, node, ['vehicle']);
  if (verb.text !== 'start' && verb.text !== 'stop')
    return analysis.error('not-for-vehicle', 'A vehicle can be started or stopped. This is for a timer.', verb.span);
  const turned = degrees && ((readNumber(analysis, degrees) % 360) + 360) % 360;
  const bearing = direction ? bearingOf(direction.text) : turned;
  return vehicle === undefined ? undefined : { kind: 'drive', site, verb: verb.text, vehicle, bearing };
}

function windIn(analysis: Analysis, words: Words): number | undefined {
  const text = words.text.replace(/^from /, '');
  if (text === 'calm') return NO_BEARING;
  if (isOneOf(COMPASS, text)) return bearingOf(text);
  const [, degrees] = /^(\d{1,3}) degrees$/.exec(text) ?? [];
  if (degrees !== undefined) return Number(degrees) % 360;
  return analysis.error('bad-wind', 'A wind is a compass direction, “200 degrees” or “calm”.', words.span);
}

export const sailsOf = (create: Node | undefined): string[] => textsOf(childOf(create, 'sails')?.holes.settings);

function settingIn(analysis: Analysis, vehicle: StorySymbol, words: Words): number | undefined {
  const sails = sailsOf(vehicle.node);
  if (sails.includes(words.text)) return sails.indexOf(words.text);
  const known = sails.length > 0 ? `are set ${series(sails.map(quote), 'or')}` : 'are not declared';
  return analysis.unknown('unknown-sails', `The sails of ${quote(vehicle.name)} ${known}.`, words, () => sails);
}

const OWNER_KINDS = { wind: 'expanse', sails: 'vehicle', landing: 'region' } as const;

/** What `set` names, if it is the wind, the sails or the landing of something that has them. */
export function stockFieldIn(
  analysis: Analysis,
  node: ValidNode<'set'>,
): { owner: StorySymbol; words: Words; field: keyof typeof OWNER_KINDS } | undefined {
  const target = rawWords(analysis, node.holes.target);
  const [, name, field] = /^(.*?\S)(?:['’]s|(?<=s)['’])\s+(wind|sails|landing)$/.exec(target.text) ?? [];
  if (name === undefined) return undefined;
  const [words, known] = [sliceWords(target, 0, name.length), field as keyof typeof OWNER_KINDS];
  const owner = entityOfKind(analysis, words, OWNER_KINDS[known]);
  const isOwn = owner && membersOf(analysis, 'field', known, { kind: 'entity', entity: owner.index }, node).length > 0;
  return owner && !isOwn ? { owner, words, field: known } : undefined;
}

/** By region, the rooms that statements make its landing. */
export const laterLandings = (): Map<EntityId, EntityId[]> => new Map();

export function lowerStockField(analysis: Analysis, node: ValidNode<'set'>, site: Site): Statement | undefined {
  const found = stockFieldIn(analysis, node);
  if (!found) return undefined;
  const { owner, words, field } = found;
  const given = node.holes.value;
  resolveEntity(analysis, words, node, [OWNER_KINDS[field]]);
  if (field === 'landing') {
    const room = resolveEntity(analysis, given, node, ['room']);
    if (!childOf(owner.node, 'landing'))
      return analysis.error('no-landing', `${quote(owner.name)} has no “landing” line to change.`, words.span);
    if (room !== undefined) addTo(analysis.once(laterLandings), owner.index, room);
    return room === undefined ? undefined : { kind: 'set-landing', site, region: owner.index, room };
  }
  const value = field === 'wind' ? windIn(analysis, given) : settingIn(analysis, owner, given);
  return value === undefined ? undefined : { kind: 'trim', site, entity: owner.index, value };
}

export function lowerSailsTest(analysis: Analysis, node: ValidNode<'sails-are'>, site: Site): Condition | undefined {
  const written = rawWords(analysis, node.holes.owner);
  const { setting } = node.holes;
  const name = sliceWords(written, 0, written.text.replace(/['’]s?$/, '').length);
  const subject = resolveSubject(analysis, name.text === 'its' ? sliceWords(name, 0, 2) : name, node);
  const vehicle = subject?.kind === 'entity' ? analysis.all('entity')[subject.entity] : undefined;
  if (!subject || (vehicle && settingIn(analysis, vehicle, setting) === undefined)) return undefined;
  return { kind: 'sails-are', site, subject, setting: setting.text };
}

/** `is in the distance` and `is in irons` mean a place, where the story has one of that name. */
export function placeInTest(analysis: Analysis, node: Node<'sighted' | 'in-irons'>): Words | undefined {
  const words = rawWords(analysis, { text: '', span: node.head });
  const found = /(?<=\sin\s+)(?:the\s+distance|sight|irons)$/.exec(words.text);
  const place = found && sliceWords(words, found.index);
  return place && entitiesCalled(analysis, withoutArticle(place).text, false).length > 0 ? place : undefined;
}
