import type { Model } from '../../compiler/analysis/model';
import { entityNamed } from '../../compiler/analysis/symbols';
import { setHoles } from '../../compiler/syntax/placing';
import { quoted } from '../../compiler/syntax/print';
import { declarationOf, isForm, itemsOf, type Node } from '../../compiler/syntax/tree';
import type { Change } from '../../compiler/text/change';
import { splitArticle } from '../../compiler/text/names';
import { textAt } from '../../compiler/text/sources';
import { quote } from '../../compiler/text/wording';
import { type Draft, refuse } from '../drafting';
import { gesture } from '../finishing';
import { supplyMissing } from '../fixes';
import type { Gesture } from '../gesture';
import { checkName, singleSpaced } from '../names';
import { soleLineChange } from '../sole-line';
import { hasCapacityLine, settingsOf, type TermSetting } from '../term-settings';

export interface TermSettingEdit {
  /** A trait or kind in an entity's block. */
  readonly term: Node;
  readonly key: string;
  /** As typed: no quotes or brackets, and rooms parted by commas. Empty text takes the setting away. */
  readonly text: string;
}

/** A setting tells a name from a key by its article, so even a person's name has one. */
function entityValue(model: Model, typed: string): string {
  const entity = model.draft.entities[entityNamed(model, typed)?.index ?? -1];
  if (entity) return `${entity.article ?? 'the'} ${entity.name}`;
  const { bare } = splitArticle(singleSpaced(typed));
  checkName(bare, 'entity');
  return `the ${bare}`;
}

function valueOf(model: Model, type: string, text: string): string {
  if (type === 'text') return quoted(text);
  if (type === 'entity') return entityValue(model, text);
  if (type !== 'rooms') return text;
  const rooms = text.split(',').filter((room) => room.trim() !== '');
  return `[${rooms.map((room) => entityValue(model, room)).join(', ')}]`;
}

function written(model: Model, { key, type, bare }: TermSetting, text: string): string {
  const value = valueOf(model, type, text);
  return bare ? value : `${key} ${value}`;
}

function settingsChange(draft: Draft, term: Node<'kind' | 'trait-use'>, setting: TermSetting, text: string): Change {
  const wanted = text === '' ? [] : [written(draft.model, setting, text)];
  const settings = itemsOf(term.holes.settings).flatMap((item) =>
    item === setting.given ? wanted : [textAt(draft.sources, item.span)],
  );
  return setHoles(draft, term, { settings: setting.given ? settings : [...settings, ...wanted] });
}

/** Sets one setting of a trait or kind, and leaves the others as they are written. */
export const setTermSetting: Gesture<TermSettingEdit> = gesture((draft, { term, key, text: typed }) => {
  const { model } = draft;
  const setting = settingsOf(model, term).find((it) => it.key === key);
  if (!setting || !isForm(term, 'kind', 'trait-use')) return refuse(`There is no setting ${quote(key)} here.`);
  const text = typed.trim();
  if (hasCapacityLine(model, term))
    draft.apply(soleLineChange(draft, declarationOf(term), 'capacity', text === '' ? undefined : { count: text }));
  else draft.apply(settingsChange(draft, term, setting, text));
  supplyMissing(draft);
  return `Change the ${key}`;
});
