import type { Model } from '../compiler/analysis/model';
import { childOf, declarationOf, isForm, itemsOf, type Node, type NodeHole } from '../compiler/syntax/tree';
import { isStockTrait, KIND_SETTINGS, type SettingSpec, STOCK_TRAITS } from '../language/traits';
import { KINDS } from '../language/words';

/** A setting that a trait or kind can have. */
export interface TermSetting {
  readonly key: string;
  /** A stock setting's type, or that of a story trait's field. */
  readonly type: string;
  /** Written with no key: `lockable with the iron key`. */
  readonly bare: boolean;
  /** The only values that it takes, where there is such a list. */
  readonly words: readonly string[];
  /** Where the term gives it. */
  readonly given: NodeHole<'setting'> | undefined;
  /** Its value as it would be typed, with no quotes or brackets. Empty where it is not set. */
  readonly text: string;
}

type Offered = Omit<TermSetting, 'given' | 'text'>;

/** Settings that are written by forms of their own. */
const OWN_FORM_KEYS: ReadonlySet<string> = new Set(['other', 'part']);

function stockSettings(specs: Readonly<Record<string, SettingSpec>> = {}): Offered[] {
  return Object.entries(specs)
    .filter(([key]) => !OWN_FORM_KEYS.has(key))
    .map(([key, { type, bare = false, words = [] }]) => ({
      key,
      type,
      bare,
      words: type === 'boolean' ? ['true', 'false'] : words,
    }));
}

function offeredBy(model: Model, term: Node<'kind' | 'trait-use'>): Offered[] {
  if (term.form === 'kind') {
    const kind = KINDS.find((word) => word === term.holes.kind.text);
    return stockSettings(kind && KIND_SETTINGS[kind]);
  }
  const name = term.holes.trait.text;
  const own = model.draft.traits.find((trait) => trait.name === name);
  if (own) return own.fields.map(({ name: key, type, options }) => ({ key, type, bare: false, words: options }));
  return isStockTrait(name) ? stockSettings(STOCK_TRAITS[name].settings) : [];
}

/** From Chord 4.1 a kind has no settings, and what it holds is a line of its own. */
export function hasCapacityLine({ dialect }: Model, term: Node): boolean {
  return term.form === 'kind' && dialect >= '4.1';
}

/** Each setting that a trait or kind can have, with what this use of it gives. */
export function settingsOf(model: Model, term: Node): TermSetting[] {
  if (!isForm(term, 'kind', 'trait-use')) return [];
  const offered = offeredBy(model, term);
  if (hasCapacityLine(model, term)) {
    const text = childOf(declarationOf(term), 'capacity')?.holes.count?.text ?? '';
    return offered.filter(({ key }) => key !== 'max weight').map((setting) => ({ ...setting, given: undefined, text }));
  }
  const items = itemsOf(term.holes.settings);
  return offered.map((setting) => {
    const given = items.find(({ node: { holes } }) => (holes.key ? holes.key.text === setting.key : setting.bare));
    return { ...setting, given, text: given?.node.holes.value.text.replace(/^["[]|["\]]$/g, '') ?? '' };
  });
}
