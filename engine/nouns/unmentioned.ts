import type { Model, StorySymbol } from '../compiler/analysis/model';
import { symbolOf, symbolsOfKind } from '../compiler/analysis/symbols';
import type { Entity } from '../compiler/program/entity';
import type { Rule } from '../compiler/program/rules';
import { hasEffects, isRefusalStatement, statementsIn } from '../compiler/program/walk';
import { declarationOf, isCondition, type Node, walk } from '../compiler/syntax/tree';
import { textAt } from '../compiler/text/sources';
import type { Span } from '../compiler/text/span';
import { writtenName } from '../editing/names';
import type { QueryContext } from '../service/context';
import { headNounsOf, outwardFrom, proseOf, singularsIn } from './rooms';

/** Scenery is never listed, so a player knows of it only from prose. This matters to a rule, and is in none. */
export interface UnmentionedScenery {
  readonly name: string;
  /** The word by which it is dismissed. */
  readonly singular: string;
  readonly span: Span;
  /** Where it starts, with the place to write of it. */
  readonly room: { readonly name: string; readonly span: Span } | undefined;
}

/** The player sets it off, and it does more than speak or refuse. */
function isDeed({ trigger, body }: Rule): boolean {
  return trigger.kind === 'action' && hasEffects(statementsIn(body).filter((line) => !isRefusalStatement(line)));
}

function isNeeded({ draft }: Model, entity: Entity, { references }: StorySymbol, holdsThings: boolean): boolean {
  const rules = [entity, ...entity.storyTraits.flatMap(({ trait }) => draft.traits[trait] ?? [])].flatMap(
    (owner) => owner.rules,
  );
  const hidesThings = holdsThings && entity.traits.openable !== undefined;
  return hidesThings || rules.some(isDeed) || references.some(({ node }) => isCondition(node));
}

/** For each word of the story's prose, the declarations that say it. A phrase is said by those that use it. */
function speakersOfWords({ model, sources }: QueryContext['story']): Map<string, Set<Node>> {
  const speakers = new Map<string, Set<Node>>();
  const note = (text: Node): void => {
    const phrase = [text.parent, text.parent?.parent]
      .map((holder) => symbolOf(model, holder))
      .find((symbol) => symbol?.kind === 'phrase');
    const uses = phrase?.references.map(({ node }) => node) ?? [];
    const sayers = new Set((uses.length > 0 ? uses : [text]).map(declarationOf));
    for (const word of singularsIn(textAt(sources, text.span))) {
      const known = speakers.get(word) ?? new Set();
      for (const sayer of sayers) known.add(sayer);
      speakers.set(word, known);
    }
  };
  for (const declaration of model.declarations) walk(declaration, (node) => void (node.form === 'prose' && note(node)));
  return speakers;
}

export function unmentionedScenery(story: QueryContext['story'], dismissed: ReadonlySet<string>): UnmentionedScenery[] {
  const { model } = story;
  const { entities, traits } = model.draft;
  const holders = new Set(entities.map(({ place }) => place?.holder));
  let speakers: Map<string, Set<Node>> | undefined;
  return symbolsOfKind(model, 'entity').flatMap((symbol) => {
    const entity = entities[symbol.index];
    // A search tells of what is concealed.
    if (!entity?.traits.scenery || entity.traits.concealed) return [];
    if (!isNeeded(model, entity, symbol, holders.has(symbol.index))) return [];
    const nouns = headNounsOf(entity);
    const [singular = ''] = nouns;
    const [, ...around] = outwardFrom(symbol.index, (inner) => entities[inner]?.place?.holder);
    const room = entities[around.at(-1) ?? -1];
    // What it says of itself is read only by one who has already found it.
    const own = [symbol.node, ...entity.storyTraits.map(({ trait }) => model.sites[traits[trait]?.site ?? -1])];
    const isMentioned = (noun: string): boolean =>
      singularsIn(room?.name ?? '').includes(noun) ||
      [...((speakers ??= speakersOfWords(story)).get(noun) ?? [])].some((speaker) => !own.includes(speaker));
    if (dismissed.has(singular) || nouns.some(isMentioned)) return [];
    const block = model.sites[room?.site ?? -1];
    return {
      name: writtenName(entity),
      singular,
      span: symbol.span,
      room: room && block && { name: writtenName(room), span: proseOf(model, block)[0]?.span ?? block.head },
    };
  });
}
