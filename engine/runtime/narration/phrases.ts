import { MAX_SPLICE_DEPTH, MAX_SPLICES, MAX_TURN_TEXT } from '../../language/limits';
import { type MessageKey, STOCK_MESSAGES } from '../../actions/messages';
import type { Site } from '../../compiler/program/ids';
import { MARKER, type Phrase, type Prose } from '../../compiler/program/text';
import { capitalize } from '../../compiler/text/names';
import { grouped } from '../../compiler/text/wording';
import { seamFor } from '../../compiler/text/seams';
import type { TextEvent, TextPiece, TextRole } from '../events';
import { type Frame, frameFor, type Scalar, type Test } from '../rules/frame';
import type { Picker } from '../state/chance';
import type { Pending, World } from '../state/world';
import type { Thing } from '../thing';
import { aName, isPlural, listOf, pluralVerb, theName } from './english';

export interface Saying {
  readonly phrase: Phrase;
  readonly gate: Test;
  readonly pick: Picker;
}

export interface Texts {
  readonly phrases: Map<string, Saying>;
  readonly books: { readonly applies: Test; readonly phrases: ReadonlyMap<string, Saying> }[];
  readonly messages: Map<string, Saying>;
}

/** What a template's marker can stand for. Pieces are text that is already worded. */
export type Parameter = Scalar | readonly Thing[] | { readonly pieces: () => readonly TextPiece[] };
export type Parameters = (name: string) => Parameter;

interface Wording {
  readonly world: World;
  readonly frame: Frame;
  readonly parameters: Parameters;
  readonly pieces: TextPiece[];
  splices: number;
  /** How many of the pieces are known not to be a word for the player. */
  withoutPlayer: number;
  /** A marker that speaks of a slot which the action does not have. */
  unbound?: { readonly marker: string; readonly site: Site | undefined };
}

const PLAYER_WORDS: ReadonlySet<string> = new Set(['you', 'your', 'yours', 'yourself', "you're", "you've", "you'll"]);

function findSaying(world: World, key: string, frame: Frame): Saying | undefined {
  const { phrases, books } = world.game.texts;
  return (
    frame.it?.phrases.get(key)?.[0] ??
    phrases.get(key) ??
    books.find((book) => book.phrases.has(key) && book.applies(world, frame))?.phrases.get(key)
  );
}

function wordParameter({ world, parameters }: Wording, marker: string): string | readonly TextPiece[] | undefined {
  const [, capital, verb, article, name = ''] =
    /^(capitalize )?(?:verb:(\S+) |verbatim:|slot:|number:|quote:|(the|an?|some) )?(.*)$/s.exec(marker)!;
  const value = parameters(name.toLowerCase().replace(/ (digits|words|ordinal|[.?!])$/, ''));
  const things = Array.isArray(value)
    ? (value as readonly Thing[])
    : typeof value === 'object' && 'id' in value
      ? [value]
      : undefined;
  if (verb)
    return things && (things.length > 1 || things.some((thing) => isPlural(thing) || thing.id === world.player))
      ? pluralVerb(verb)
      : verb;
  if (value === undefined) return undefined;
  if (typeof value === 'object' && 'pieces' in value) return value.pieces();
  const nameOf = (thing: Thing): string =>
    article === 'the' ? theName(world, thing) : article || Array.isArray(value) ? aName(world, thing) : thing.name;
  const text = things ? listOf(things.map(nameOf)) : String(value);
  return capital ? capitalize(text === 'yourself' ? 'you' : text) : text;
}

/** Tells the designer, once in a turn. */
function cutText(world: World, site: Site | undefined, cause: string): false {
  if (!world.hasCutText)
    world.fault('text-budget', site ?? world.game.program.site, `${cause}, so the rest was left out.`);
  world.hasCutText = true;
  return false;
}

/** Charges a text to the turn. The one that passes the limit is still said. */
function mayAdd({ world }: Wording, length: number, site: Site | undefined): boolean {
  if (world.textBudget <= 0)
    return cutText(world, site, `This turn’s text passes the limit of ${grouped(MAX_TURN_TEXT)} characters`);
  world.textBudget -= length;
  return true;
}

function maySplice(wording: Wording, depth: number, site: Site | undefined): boolean {
  if (depth >= MAX_SPLICE_DEPTH)
    return cutText(wording.world, site, `Phrases are spliced in here more than ${MAX_SPLICE_DEPTH} deep`);
  if (wording.splices++ >= MAX_SPLICES)
    return cutText(wording.world, site, `One text splices in more than ${grouped(MAX_SPLICES)} phrases here`);
  return true;
}

function textBefore(pieces: readonly TextPiece[], end: number): string {
  let at = end - 1;
  while (pieces[at]?.text === '') at--;
  return pieces[at]?.text ?? '';
}

function speaksOfPlayer(wording: Wording): boolean {
  const { pieces } = wording;
  for (let piece; (piece = pieces[wording.withoutPlayer]); wording.withoutPlayer++)
    if (PLAYER_WORDS.has(piece.text.toLowerCase())) return true;
  return false;
}

function addSaying(wording: Wording, saying: Saying, depth: number): void {
  const { phrase, pick } = saying;
  const variant = phrase.variants[pick(wording.world)];
  const origin = {
    site: variant?.site,
    phrase: phrase.site,
    ...(phrase.variants.length > 1 &&
      (phrase.strategy === 'randomly' || phrase.strategy === 'sticky') && { chance: true as const }),
  };
  const text = variant?.text ?? '';
  if (!phrase.verbatim) addTemplate(wording, text, origin, depth);
  else if (mayAdd(wording, text.length, origin.site)) wording.pieces.push({ ...origin, text });
}

function addMarker(wording: Wording, marker: string, origin: Omit<TextPiece, 'text'>, depth: number): void {
  const { world, frame, pieces } = wording;
  if (marker === 'br') return void pieces.push({ text: '\n' });
  const given = wordParameter(wording, marker);
  if (given !== undefined) {
    if (typeof given !== 'string') for (const piece of given) pieces.push(piece);
    else if (mayAdd(wording, given.length, origin.site)) pieces.push({ ...origin, text: given });
    return;
  }
  const key = marker.toLowerCase();
  const saying = findSaying(world, key, frame);
  if (saying) {
    const at = pieces.length;
    if (!maySplice(wording, depth, origin.site) || !saying.gate(world, frame)) return;
    addSaying(wording, saying, depth + 1);
    const seam = seamFor(textBefore(pieces, at), pieces[at]?.text ?? '');
    if (seam) pieces.splice(at, 0, { text: seam });
    return;
  }
  const isSilent =
    world.game.program.hatches.includes(key) ||
    marker.includes(':') ||
    world.game.texts.books.some((book) => book.phrases.has(key));
  if (isSilent) return;
  if (/^(capitalize|the|an?|some) /.test(marker)) wording.unbound ??= { marker, site: origin.site };
  // After `{You}`, a bare word in braces is the player's verb.
  const isVerb = PLAYER_WORDS.has(key) || speaksOfPlayer(wording);
  pieces.push({ ...origin, text: isVerb ? marker : `{${marker}}` });
}

function addTemplate(wording: Wording, template: string, origin: Omit<TextPiece, 'text'>, depth: number): void {
  if (!mayAdd(wording, template.length, origin.site)) return;
  if (!template.includes('{')) return void wording.pieces.push({ ...origin, text: template });
  template.split(MARKER).forEach((part, at) => {
    if (at % 2 === 1) return addMarker(wording, part.replace(/\s+/g, ' '), origin, depth);
    if (at > 0 && part === '') return;
    // A marker that said nothing leaves no double space, and no space before a stop.
    const last = wording.pieces.findLastIndex(({ text }) => text !== '');
    const before = wording.pieces[last];
    if (at > 0 && before?.text.endsWith(' ') && /^[ .,;:!?]/.test(part))
      wording.pieces[last] = { ...before, text: before.text.slice(0, -1) };
    wording.pieces.push({ ...origin, text: at > 0 && before?.text.endsWith('\n') ? part.replace(/^ /, '') : part });
  });
}

function word(
  world: World,
  frame: Frame,
  parameters: Parameters | undefined,
  add: (wording: Wording) => void,
): TextPiece[] {
  const wording: Wording = {
    world,
    frame,
    parameters: parameters ?? ((name) => (name === 'actor' ? frame.actor : frame.slots?.get(name))),
    pieces: [],
    splices: 0,
    withoutPlayer: 0,
  };
  add(wording);
  // As in Sharpee, a sentence with a hole in it is not said. The designer is told why.
  if (wording.unbound?.site !== undefined) {
    world.fault(
      'missing-value',
      wording.unbound.site,
      `Nothing here fills {${wording.unbound.marker}}, so this text was not said. Use the name of one of the action’s slots.`,
    );
    return [{ text: STOCK_MESSAGES['action-unanswered'] }];
  }
  return wording.pieces.filter(({ text }) => text !== '');
}

export function textEvent(
  role: TextRole,
  pieces: readonly TextPiece[],
  site?: Site,
  message?: string,
): TextEvent | undefined {
  let [text, chance] = ['', false];
  for (const piece of pieces) {
    text += piece.text;
    chance ||= piece.chance === true;
  }
  return text.trim() === '' ? undefined : { kind: 'text', role, text: text.trimEnd(), pieces, site, message, chance };
}

export function wordPhrase(world: World, key: string, frame: Frame, parameters?: Parameters): TextPiece[] {
  const saying = findSaying(world, key, frame);
  return saying ? wordSaying(world, saying, frame, parameters) : [];
}

export function wordSaying(world: World, saying: Saying, frame: Frame, parameters?: Parameters): TextPiece[] {
  return word(world, frame, parameters, (wording) => addSaying(wording, saying, 0));
}

export function wordProse(world: World, { text, site }: Prose, owner?: Thing): TextPiece[] {
  return word(world, frameFor(world, owner), undefined, (wording) => addTemplate(wording, text, { site }, 0));
}

/** A phrase's own gate is asked now; its book and its markers at the end of the turn. */
export function phraseEvent(
  world: World,
  key: string,
  frame: Frame,
  role: TextRole,
  site: Site,
  parameters?: Parameters,
): Pending {
  const isOpen = (frame.it?.phrases.get(key)?.[0] ?? world.game.texts.phrases.get(key))?.gate(world, frame) ?? true;
  return () => (isOpen ? textEvent(role, wordPhrase(world, key, frame, parameters), site) : undefined);
}

export function sayPhrase(
  world: World,
  key: string,
  frame: Frame,
  role: TextRole,
  site: Site,
  parameters?: Parameters,
): void {
  if (world.speaks) world.tell(phraseEvent(world, key, frame, role, site, parameters));
}

/** One of the phrases that the engine says for a thing by itself, if it has that one. */
export function sayOwn(world: World, thing: Thing, key: 'entered' | 'exited' | 'disappeared'): boolean {
  const [saying] = thing.phrases.get(key) ?? [];
  if (saying) sayPhrase(world, key, frameFor(world, thing), 'phrase', saying.phrase.site);
  return saying !== undefined;
}

export function sayProse(world: World, prose: Prose, role: TextRole, owner?: Thing): void {
  if (world.speaks) world.tell(() => textEvent(role, wordProse(world, prose, owner), prose.site));
}

const NO_PARAMETERS: Parameters = () => undefined;

export function messageEvent(
  world: World,
  key: MessageKey,
  parameters: Parameters = NO_PARAMETERS,
  role: TextRole = 'reply',
  site?: Site,
): Pending {
  return () => {
    const frame = frameFor(world);
    const override = world.game.texts.messages.get(key);
    const pieces = word(world, frame, parameters, (wording) =>
      override?.gate(world, frame) ? addSaying(wording, override, 0) : addTemplate(wording, STOCK_MESSAGES[key], {}, 0),
    );
    return textEvent(role, pieces, site, key);
  };
}

export function sayMessage(
  world: World,
  key: MessageKey,
  values: Readonly<Record<string, Parameter>> = {},
  role?: TextRole,
  site?: Site,
): void {
  if (world.speaks) world.tell(messageEvent(world, key, named(values), role, site));
}

export function named(values: Readonly<Record<string, Parameter>>): Parameters {
  return (name) => Object.entries(values).find(([key]) => key.toLowerCase() === name)?.[1];
}

export function sayPlainly(world: World, text: string, role: TextRole = 'reply', site?: Site): void {
  world.tell(() => textEvent(role, [{ text }], site));
}
