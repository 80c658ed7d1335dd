import type { Model } from '../compiler/analysis/model';
import { symbolOf } from '../compiler/analysis/symbols';
import type { Entity } from '../compiler/program/entity';
import type { Program } from '../compiler/program/program';
import type { Phrase } from '../compiler/program/text';
import { statementsOf } from '../compiler/program/walk';
import { itemsOf, type Node } from '../compiler/syntax/tree';
import { spacedKey } from '../compiler/text/names';
import { formsIn } from './row';
import type { Home, Slot } from './slot';
import { holeSlots, idPart, ownerPart, proseSlots, setting } from './slot-making';

/** The texts of rooms and things, and the phrases that rules say. */

/** A translated name is `name | the-form | a-form | other words`, of which only the first is needed. */
function putName(entity: Entity, text: string): void {
  const [first = '', definite, indefinite, ...others] = formsIn(text);
  const name = first || entity.name;
  const words = others.flatMap((some) => some.split(/[,،、，]/)).flatMap((word) => word.trim() || []);
  const shown = { name, definite: definite || name, indefinite: indefinite || definite || name, others: words };
  Object.assign(entity, { shown });
}

function nameSlots(model: Model, entity: Entity): Slot[] {
  const node = model.sites[entity.site];
  const symbol = symbolOf(model, node);
  if (!node || !symbol || entity.kind === 'region' || symbol.key === 'entity:player') return [];
  const home: Home = node.grouped
    ? { in: 'nowhere', reason: 'This room is one of a group. Change the group, in its region.' }
    : { in: 'name', symbol };
  const put = (text: string): void => putName(entity, text);
  const id = `name:${idPart(entity.name)}`;
  return [
    { id, kind: 'name', label: 'Name', text: entity.name, node, sites: [entity.site], home, isLiteral: true, put },
  ];
}

/** The text in quotes that a setting or a parameter has as its value. */
function quotedSlots(model: Model, node: Node | undefined, parts: Parameters<typeof holeSlots>[3]): Slot[] {
  return node
    ? holeSlots(model, node, 'value', { ...parts, home: { in: 'hole', node, hole: 'value', isQuoted: true } })
    : [];
}

function writingSlots(model: Model, { name, traits: { readable } }: Entity): Slot[] {
  if (readable?.text === undefined) return [];
  const { site, text } = readable;
  const heading = { id: `writing:${idPart(name)}`, kind: 'description', label: 'Writing' } as const;
  const [given] = itemsOf(model.sites[site]?.holes.settings);
  return quotedSlots(model, given?.node, { ...heading, text, sites: [site], put: setting(readable, 'text') });
}

export function entitySlots(model: Model, { entities }: Program): Slot[] {
  return entities.flatMap((entity) => {
    const headed = (what: string, label: string) =>
      ({ id: `${what}:${idPart(entity.name)}`, kind: 'description', label }) as const;
    return [
      ...nameSlots(model, entity),
      ...(entity.headings ?? []).flatMap((heading) => proseSlots(model, heading, headed('heading', 'Heading'))),
      ...proseSlots(model, entity.firstTime, headed('first-time', 'First visit')),
      ...proseSlots(model, entity.description, headed('description', 'Description')),
      ...proseSlots(model, entity.seenFromAfar, headed('afar', 'Seen from afar')),
      ...writingSlots(model, entity),
    ];
  });
}

function variantSlots(
  model: Model,
  { variants, verbatim }: Phrase,
  id: string,
  label: string,
  more?: Partial<Slot>,
): Slot[] {
  return variants.flatMap((variant, at) =>
    proseSlots(model, variant, {
      id: at > 0 ? `${id}#${at + 1}` : id,
      kind: 'phrase',
      label: variants.length > 1 ? `${label}, ${at + 1} of ${variants.length}` : label,
      ...(verbatim && { isVerbatim: true, isLiteral: true }),
      ...more,
    }),
  );
}

function namedSlots(model: Model, phrase: Phrase, owner: string | undefined): Slot[] {
  const node = model.sites[phrase.site];
  if (node?.form === 'kill' && !node.holes.phrase)
    return variantSlots(model, phrase, `death:${ownerPart(model, node)}`, 'Death');
  const id = `phrase:${[owner ?? [], phrase.key].flat().map(idPart).join('/')}`;
  return variantSlots(model, phrase, id, `Phrase ${spacedKey(phrase.key)}`);
}

function parameterSlots(model: Model, program: Program): Slot[] {
  const statements = statementsOf(program);
  return statements.flatMap((line) =>
    (line.kind === 'phrase' ? (line.parameters ?? []) : []).flatMap(({ name, value }, at) => {
      if (value.kind !== 'text' || line.kind !== 'phrase') return [];
      return quotedSlots(model, itemsOf(model.sites[line.site]?.holes.parameters)[at]?.node, {
        id: `value:${idPart(line.phrase)}/${idPart(name)}`,
        kind: 'phrase',
        label: `{${name}} in ${spacedKey(line.phrase)}`,
        text: value.text,
        sites: [line.site],
        put: setting(value, 'text'),
      });
    }),
  );
}

export function phraseSlots(model: Model, program: Program): Slot[] {
  const { phrases, phrasebooks, messages, entities } = program;
  return [
    ...phrases.flatMap((phrase) => namedSlots(model, phrase, entities[phrase.owner ?? -1]?.name)),
    ...phrasebooks.flatMap((book) => book.phrases.flatMap((phrase) => namedSlots(model, phrase, book.name))),
    ...parameterSlots(model, program),
    ...messages.flatMap((phrase) =>
      variantSlots(model, phrase, `message:${phrase.key}`, `Reply ${spacedKey(phrase.key)}`, { message: phrase.key }),
    ),
  ];
}
