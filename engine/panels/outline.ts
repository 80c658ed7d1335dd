import { listIn } from '../compiler/analysis/analysis';
import { entityMadeBy } from '../compiler/analysis/symbols';
import type { Compilation } from '../compiler/compilation';
import type { Entity } from '../compiler/program/entity';
import type { Node } from '../compiler/syntax/tree';
import { foldTyped, spacedKey } from '../compiler/text/names';
import { wordingOf } from '../editing/talk/speakers';
import { headText, saidBy, titleOf } from '../graphs/naming';
import { formHasRole, type FormId, FORMS } from '../language/forms';
import type { QueryContext } from '../service/context';

const GROUPS: Partial<Record<FormId, string>> = {
  story: 'Story',
  'define-trait': 'Traits',
  'define-fact': 'Facts',
  'define-mood': 'Moods',
  'define-action': 'Actions',
  'define-sequence': 'Sequences',
  'define-machine': 'Machines',
  'define-timer': 'Timers',
  'define-arc': 'Arcs',
  'define-phrase': 'Phrases',
  'define-phrasebook': 'Phrasebooks',
  'override-message': 'Stock messages',
  'define-condition': 'Conditions',
  'define-counter': 'Counters',
  'define-sound': 'Media',
  'define-music': 'Media',
  'define-image': 'Media',
};
const KINDS: Readonly<Record<string, string>> = { room: 'Rooms', region: 'Regions', person: 'People', door: 'Doors' };
const NOT_SIMULATED = 'Kept, not simulated';
const TALK = 'Talk';
const WITH_RULES = 'With rules';
const ORDER = [
  'Story',
  'Rooms',
  'Regions',
  'People',
  'Things',
  'Doors',
  TALK,
  ...Object.values(GROUPS).slice(1),
  'Other',
  NOT_SIMULATED,
];
const FIRST: Readonly<Record<string, readonly string[]>> = {
  rules: [WITH_RULES, 'Traits', 'Actions', TALK, 'Sequences', 'Machines'],
  talk: ['People', TALK, 'Facts', 'Moods'],
  phrases: ['Phrases', 'Phrasebooks', 'Stock messages'],
  arcs: ['Arcs', 'Counters'],
};

/** A heading, or a declaration under it. */
export type OutlineEntry = string | { readonly node: Node; readonly name: string };

function groupOf({ form }: Node, entity: Entity | undefined, view: string): string {
  if (FORMS[form].unplayed) return NOT_SIMULATED;
  if (formHasRole(form, 'conversation')) return TALK;
  if (!entity) return GROUPS[form] ?? 'Other';
  return view === 'rules' && entity.rules.length > 0 ? WITH_RULES : (KINDS[entity.kind] ?? 'Things');
}

/** Nobody names a question, so it is known by its words. A score or a phrase is called as on its card. */
export function nameOf(story: Compilation, node: Node): string {
  if (node.form === 'score' || node.form === 'define-phrase') return spacedKey(titleOf(story, node));
  const [wording] = node.form === 'define-exchange' ? wordingOf(story, node) : [];
  return (wording && saidBy(story.model, wording)?.text) || titleOf(story, node);
}

/** Every declaration by kind, with the kinds that `view` shows first. */
export function outline(
  { story }: QueryContext,
  { filter, view }: { readonly filter: string; readonly view: string },
): OutlineEntry[] {
  const groups = new Map<string, OutlineEntry[]>(['Story', ...(FIRST[view] ?? []), ...ORDER].map((name) => [name, []]));
  for (const node of story.model.declarations) {
    const entity = entityMadeBy(story.model, node);
    const group = groupOf(node, entity, view);
    const name = group === 'Other' || group === NOT_SIMULATED ? headText(story, node) : nameOf(story, node);
    if (node.form !== 'comment' && (filter === '' || foldTyped(spacedKey(name)).includes(foldTyped(spacedKey(filter)))))
      listIn(groups, group).push({ node, name });
  }
  return [...groups].flatMap(([name, entries]) => (entries.length > 0 ? [name, ...entries] : []));
}
