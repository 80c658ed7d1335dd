import { MAX_SPLICE_DEPTH, MAX_SPLICES, MAX_TURN_TEXT } from '../../language/limits';
import { type MessageKey, STOCK_MESSAGES } from '../../actions/messages';
import type { Site } from '../../compiler/program/ids';
import { capitalize } from '../../compiler/text/names';
import { grouped } from '../../compiler/text/wording';
import { seamFor } from '../../compiler/text/seams';
import { prose } from '../../wordings/prose';
import { wordIn } from '../../wordings/wording';
import type { TextPiece } from '../events';
import type { Frame, BoundPhrase, Scalar, Texts, Thing, World } from '../game';
import { agreeing, isPlural, listOf, nameWith } from './english';
import { type Marker, PLAYER_WORDS, readTemplate, type Template } from './templates';

/** Fills in a text's markers. */

/** What a template's marker can stand for. Pieces are text that is already worded. */
export type Parameter = Scalar | readonly Thing[] | { readonly pieces: () => readonly TextPiece[] };
export type Parameters = (name: string) => Parameter;

interface TextBuilder {
  readonly world: World;
  readonly frame: Frame;
  readonly parameters: Parameters;
  readonly pieces: TextPiece[];
  splices: number;
  /** How many of the pieces are known not to be a word for the player. */
  withoutPlayer: number;
  /** A marker that speaks of a slot which the action does not have. */
  unbound: { readonly marker: string; readonly site: Site | undefined } | undefined;
}

export const stockText = ({ game }: World, key: MessageKey): string =>
  game.program.locale?.texts[key] ?? STOCK_MESSAGES[key];

export function findPhrase(world: World, key: string, frame: Frame): BoundPhrase | undefined {
  const { phrases, books } = world.game.texts;
  return (
    frame.it?.phrases.get(key)?.[0] ??
    phrases.get(key) ??
    books.find((book) => book.phrases.has(key) && book.applies(world, frame))?.phrases.get(key)
  );
}

function isList(value: Parameter): value is readonly Thing[] {
  return Array.isArray(value);
}

function takesPluralVerb(world: World, value: Parameter): boolean {
  if (isList(value)) return value.length > 1 || takesPluralVerb(world, value[0]);
  return typeof value === 'object' && 'id' in value && (isPlural(value) || value.id === world.player);
}

function nameOf(world: World, value: Thing | readonly Thing[], article: string | undefined): string {
  if (isList(value))
    return listOf(
      world,
      value.map((thing) => nameOf(world, thing, article ?? 'a')),
    );
  return nameWith(world, value, article);
}

function wordParameter({ world, parameters }: TextBuilder, marker: Marker): string | readonly TextPiece[] | undefined {
  const value = parameters(marker.parameter);
  if (marker.verb) return agreeing(marker.verb, takesPluralVerb(world, value));
  if (value === undefined) return undefined;
  if (typeof value === 'object' && 'pieces' in value) return value.pieces();
  const { locale } = world.game.program;
  const text =
    typeof value === 'object' ? nameOf(world, value, marker.article) : wordIn(locale, marker.parameter, String(value));
  if (!marker.isCapitalized) return text;
  return text === prose(locale, 'yourself') ? prose(locale, 'subject') : capitalize(text);
}

/** Where some text comes from. */
export type TextSource = Omit<TextPiece, 'text'>;

/** Every piece has the same fields, which keeps the code that reads them fast. */
export function pieceOf(text: string, origin?: TextSource): TextPiece {
  return { text, site: origin?.site, phrase: origin?.phrase, chance: origin?.chance };
}

/** Tells the designer, once in a turn. */
function cutText(world: World, site: Site | undefined, cause: string): false {
  if (!world.hasCutText)
    world.fault('text-budget', site ?? world.game.program.site, `${cause}, so the rest was left out.`);
  world.hasCutText = true;
  return false;
}

/** Charges a text to the turn. The one that passes the limit is still said. */
function mayAdd({ world }: TextBuilder, length: number, site: Site | undefined): boolean {
  if (world.textBudget <= 0)
    return cutText(world, site, `This turn’s text passes the limit of ${grouped(MAX_TURN_TEXT)} characters`);
  world.textBudget -= length;
  return true;
}

function maySplice(builder: TextBuilder, depth: number, site: Site | undefined): boolean {
  if (depth >= MAX_SPLICE_DEPTH)
    return cutText(builder.world, site, `Phrases are spliced in here more than ${MAX_SPLICE_DEPTH} deep`);
  if (builder.splices++ >= MAX_SPLICES)
    return cutText(builder.world, site, `One text splices in more than ${grouped(MAX_SPLICES)} phrases here`);
  return true;
}

function textBefore(pieces: readonly TextPiece[], end: number): string {
  let at = end - 1;
  while (pieces[at]?.text === '') at--;
  return pieces[at]?.text ?? '';
}

function speaksOfPlayer(builder: TextBuilder): boolean {
  const { pieces } = builder;
  for (let piece; (piece = pieces[builder.withoutPlayer]); builder.withoutPlayer++)
    if (PLAYER_WORDS.has(piece.text.toLowerCase())) return true;
  return false;
}

export function addPhrase(builder: TextBuilder, bound: BoundPhrase, depth: number): void {
  const { phrase, pick } = bound;
  const variant = phrase.variants[pick(builder.world)];
  const isChance = phrase.variants.length > 1 && (phrase.strategy === 'randomly' || phrase.strategy === 'sticky');
  const origin: TextSource = { site: variant?.site, phrase: phrase.site, chance: isChance || undefined };
  const text = variant?.text ?? '';
  if (!phrase.verbatim) addTemplate(builder, text, origin, depth);
  else if (mayAdd(builder, text.length, origin.site)) builder.pieces.push(pieceOf(text, origin));
}

function splice(builder: TextBuilder, bound: BoundPhrase, origin: TextSource, depth: number): void {
  const { world, frame, pieces } = builder;
  const at = pieces.length;
  if (!maySplice(builder, depth, origin.site) || !bound.gate(world, frame)) return;
  addPhrase(builder, bound, depth + 1);
  const seam = seamFor(textBefore(pieces, at), pieces[at]?.text ?? '');
  if (seam) pieces.splice(at, 0, pieceOf(seam));
}

/** A marker that is neither a parameter nor a phrase that can be said now. */
function addLeftover(builder: TextBuilder, { written, key }: Marker, origin: TextSource): void {
  const { program, texts } = builder.world.game;
  if (program.hatches.includes(key) || written.includes(':') || texts.books.some((book) => book.phrases.has(key)))
    return;
  if (/^(capitalize|the|an?|some) /.test(written)) builder.unbound ??= { marker: written, site: origin.site };
  // After `{You}`, a bare word in braces is the player's verb.
  const isVerb = PLAYER_WORDS.has(key) || speaksOfPlayer(builder);
  builder.pieces.push(pieceOf(isVerb ? written : `{${written}}`, origin));
}

function addMarker(builder: TextBuilder, marker: Marker, origin: TextSource, depth: number): void {
  const { world, frame, pieces } = builder;
  if (marker.written === 'br') return void pieces.push(pieceOf('\n'));
  const given = wordParameter(builder, marker);
  if (typeof given === 'object') for (const piece of given) pieces.push(piece);
  else if (given !== undefined) {
    if (mayAdd(builder, given.length, origin.site)) pieces.push(pieceOf(given, origin));
  } else {
    const bound = findPhrase(world, marker.key, frame);
    if (bound) splice(builder, bound, origin, depth);
    else addLeftover(builder, marker, origin);
  }
}

/** A marker that said nothing leaves no double space, and no space before a stop. */
function addAfterMarker({ pieces }: TextBuilder, text: string, origin: TextSource): void {
  let last = pieces.length - 1;
  while (last > 0 && pieces[last]?.text === '') last--;
  const before = pieces[last];
  if (before?.text.endsWith(' ') && /^[ .,;:!?]/.test(text)) pieces[last] = pieceOf(before.text.slice(0, -1), before);
  pieces.push(pieceOf(before?.text.endsWith('\n') ? text.replace(/^ /, '') : text, origin));
}

function templateOf({ templates }: Texts, text: string): Template {
  const known = templates.get(text);
  if (known) return known;
  const template = readTemplate(text);
  templates.set(text, template);
  return template;
}

export function addTemplate(builder: TextBuilder, text: string, origin: TextSource, depth: number): void {
  if (!mayAdd(builder, text.length, origin.site)) return;
  const { lead, markers } = templateOf(builder.world.game.texts, text);
  builder.pieces.push(pieceOf(lead, origin));
  for (const marker of markers) {
    addMarker(builder, marker, origin, depth);
    if (marker.after !== '') addAfterMarker(builder, marker.after, origin);
  }
}

export function word(
  world: World,
  frame: Frame,
  parameters: Parameters | undefined,
  add: (builder: TextBuilder) => void,
): TextPiece[] {
  const builder: TextBuilder = {
    world,
    frame,
    parameters: parameters ?? ((name) => (name === 'actor' ? frame.actor : frame.slots?.get(name))),
    pieces: [],
    splices: 0,
    withoutPlayer: 0,
    unbound: undefined,
  };
  add(builder);
  // As in Sharpee, a sentence with a hole in it is not said. The designer is told why.
  if (builder.unbound?.site !== undefined) {
    world.fault(
      'missing-value',
      builder.unbound.site,
      `Nothing here fills {${builder.unbound.marker}}, so this text was not said. Use the name of one of the action’s slots.`,
    );
    return [pieceOf(stockText(world, 'action-unanswered'))];
  }
  return builder.pieces.filter(({ text }) => text !== '');
}
