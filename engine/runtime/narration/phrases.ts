import type { MessageKey } from '../../actions/messages';
import type { Site } from '../../compiler/program/ids';
import type { Prose } from '../../compiler/program/text';
import type { TextEvent, TextPiece, TextRole } from '../events';
import type { Frame, LazyEvent, BoundPhrase, Thing, World } from '../game';
import { frameFor } from '../rules/frame';
import {
  addPhrase,
  addTemplate,
  findPhrase,
  type Parameter,
  type Parameters,
  pieceOf,
  stockText,
  word,
} from './wording';

export function textEvent(
  role: TextRole,
  pieces: readonly TextPiece[],
  site?: Site,
  message?: string,
): TextEvent | undefined {
  let text = '';
  let chance = false;
  for (const piece of pieces) {
    text += piece.text;
    chance ||= piece.chance === true;
  }
  text = text.trimEnd();
  return text === '' ? undefined : { kind: 'text', role, text, pieces, site, message, chance };
}

export function wordPhrase(world: World, key: string, frame: Frame, parameters?: Parameters): TextPiece[] {
  const bound = findPhrase(world, key, frame);
  return bound ? wordBoundPhrase(world, bound, frame, parameters) : [];
}

export function wordBoundPhrase(world: World, bound: BoundPhrase, frame: Frame, parameters?: Parameters): TextPiece[] {
  return word(world, frame, parameters, (builder) => addPhrase(builder, bound, 0));
}

export function wordProse(world: World, { text, site }: Prose, owner?: Thing): TextPiece[] {
  return word(world, frameFor(world, owner), undefined, (builder) => addTemplate(builder, text, { site }, 0));
}

/** A phrase's own gate is asked now; its book and its markers at the end of the turn. */
export function phraseEvent(
  world: World,
  key: string,
  frame: Frame,
  role: TextRole,
  site: Site,
  parameters?: Parameters,
): LazyEvent {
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
  const [bound] = thing.phrases.get(key) ?? [];
  if (bound) sayPhrase(world, key, frameFor(world, thing), 'phrase', bound.phrase.site);
  return bound !== undefined;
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
): LazyEvent {
  return () => {
    const frame = frameFor(world);
    const override = world.game.texts.messages.get(key);
    const pieces = word(world, frame, parameters, (builder) =>
      override?.gate(world, frame)
        ? addPhrase(builder, override, 0)
        : addTemplate(builder, stockText(world, key), {}, 0),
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
  return (name) => {
    for (const key in values) if (key.toLowerCase() === name) return values[key];
    return undefined;
  };
}

export function sayPlainly(world: World, text: string, role: TextRole = 'reply', site?: Site): void {
  world.tell(() => textEvent(role, [pieceOf(text)], site));
}
