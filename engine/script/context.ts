import type { Model } from '../compiler/analysis/model';
import { entityMadeBy, ownerOf, symbolOf } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import type { Entity } from '../compiler/program/entity';
import { anyHoles, closest, closestWith, declarationOf, hasRole, isForm, type Node } from '../compiler/syntax/tree';
import { capitalize } from '../compiler/text/names';
import { counted } from '../compiler/text/wording';
import { specOf } from '../editing/spec-of';
import { headText, ownerName, titleOf } from '../graphs/naming';
import { inWords, triggerInWords } from '../graphs/plain-words';
import type { ScriptRow } from './row';
import type { Slot } from './slot';

/** Where a text is said, by whom and when. */
export type Context = Pick<ScriptRow, 'place' | 'subject' | 'speaker' | 'when'>;

const NO_CONTEXT: Context = { place: '', subject: '', speaker: '', when: '' };

/** The room in which an entity starts. */
function roomOf({ draft: { entities } }: Model, entity: Entity | undefined): Entity | undefined {
  let at = entity;
  // A broken story's things may hold each other.
  for (let left = entities.length; at && at.kind !== 'room' && at.kind !== 'region' && left > 0; left--)
    at = entities[at.place?.holder ?? at.sides?.[0] ?? -1];
  return at;
}

function gateOf({ model, sources }: Compilation, line: Node): string[] {
  const { when, while: gate } = anyHoles(line);
  const test = (when ?? gate)?.node;
  return test ? [`${when ? 'if' : 'while'} ${inWords(model, specOf(sources, test), line)}`] : [];
}

/** What must hold in the blocks around a line, and on the line itself, outermost first. */
function gatesAround(story: Compilation, line: Node | undefined): string[] {
  if (!line || isForm(line, 'barrier', 'deadly')) return [];
  const own = isForm(line, 'case', 'ordinal') ? [headText(story, line)] : gateOf(story, line);
  return [...gatesAround(story, line.parent), ...own];
}

function occasionOf(story: Compilation, line: Node): string {
  if (hasRole(line, 'band')) return `On reaching ${line.holes.name?.text}`;
  const declaration = declarationOf(line);
  const rule = closestWith(line, 'rule') ?? (declaration.form === 'define-action' ? declaration : undefined);
  const state = closest(line, 'machine-state');
  if (rule) return triggerInWords(story, rule).replace('this state', state ? `“${titleOf(story, state)}”` : '$&');
  if (line === declaration || line.form === 'prose' || line.row.body === 'variants') return '';
  let row: Node = line;
  while (row.parent && row.parent !== declaration) row = row.parent;
  if (!isForm(row, 'barrier', 'deadly')) return titleOf(story, row);
  return capitalize([headText(story, row).replace(/( while |:).*/, ''), ...gateOf(story, row)].join(' '));
}

function contextAt(story: Compilation, line: Node, isSpeech: boolean, occasions: readonly string[]): Context {
  const { model } = story;
  const entity = entityMadeBy(model, ownerOf(model, line)?.node);
  const room = roomOf(model, entity);
  const subject = entity?.name ?? ownerName(story, line);
  return {
    place: room?.name ?? '',
    subject: entity && entity === room ? '' : subject,
    speaker:
      isSpeech && entity?.kind === 'person' && entity !== model.draft.entities[model.draft.player] ? entity.name : '',
    when: capitalize(occasions.filter(Boolean).join(', ')),
  };
}

/** The lines that say a phrase, and the texts that hold its marker. */
function usersOf(model: Model, phrase: Node): Node[] {
  const references = symbolOf(model, phrase)?.references.map(({ node }) => node) ?? [];
  const own = isForm(phrase, 'phrase', 'kill') ? [phrase] : [];
  return [...new Set([...own, ...references.filter(({ form }) => form !== 'own-phrase')])];
}

const isPhrase = (node: Node): boolean => node.row.body === 'variants' || isForm(node, 'phrase', 'kill');

/** Past this many phrases within phrases, the outermost says little of the innermost. */
const MOST_ENCLOSING = 8;

function phraseContext(story: Compilation, phrase: Node, depth: number): Context {
  const { model } = story;
  const [user, ...others] = usersOf(model, phrase);
  const more = [
    ...(user === phrase ? [] : gateOf(story, phrase)),
    others.length > 0 ? `and in ${counted(others.length, 'other place')}` : '',
  ];
  if (!user)
    return phrase.form === 'own-phrase'
      ? contextAt(story, phrase, false, more)
      : { ...NO_CONTEXT, when: capitalize(more[0] ?? '') };
  const holder = user.form === 'prose' ? user.parent : undefined;
  if (holder && isPhrase(holder) && depth < MOST_ENCLOSING) {
    const outer = phraseContext(story, holder, depth + 1);
    const within = `within “${symbolOf(model, holder)?.name ?? titleOf(story, holder)}”`;
    return { ...outer, when: capitalize([within, ...more].filter(Boolean).join(', ')) };
  }
  if (holder) return contextAt(story, user, false, ['within the description', ...more]);
  return contextAt(story, phrase.form === 'own-phrase' ? phrase : user, true, [
    occasionOf(story, user),
    ...gatesAround(story, user),
    ...more,
  ]);
}

/** Phrases of many variants ask again and again. */
export function contextFinder(story: Compilation): (slot: Slot) => Context {
  const known = new Map<Node, Context>();
  return ({ node, kind, message }) => {
    if (!node || kind === 'story') return NO_CONTEXT;
    const holder = node.form === 'prose' ? (node.parent ?? node) : node;
    if (message !== undefined) return { ...NO_CONTEXT, when: capitalize(gateOf(story, holder).join()) };
    if (isPhrase(holder)) {
      const context = known.get(holder) ?? phraseContext(story, holder, 0);
      known.set(holder, context);
      return context;
    }
    if (holder.form === 'parameter') return contextAt(story, holder, false, [occasionOf(story, holder)]);
    return contextAt(story, holder, holder.form === 'touch', gateOf(story, holder));
  };
}
