import type { Dialect } from '../../language/dialect';
import type { FormId } from '../../language/forms';
import type { SymbolKind } from '../../language/holes';
import type { Site } from '../program/ids';
import type { Page } from '../syntax/placing';
import type { Node } from '../syntax/tree';
import { replace } from '../text/change';
import type { Diagnostic, Fix, Severity } from '../text/diagnostic';
import { articleLength, foldName } from '../text/names';
import { type Sources, textAt } from '../text/sources';
import type { Span } from '../text/span';
import { nearest } from '../text/suggest';
import { quote } from '../text/wording';
import type { Reference, StorySymbol, SymbolOf } from './model';
import { foldedKey } from './symbols';

/** Some words of the source, exactly as they stand. */
export interface Words {
  readonly text: string;
  readonly span: Span;
}

/** The symbols of one kind that share a name. */
interface Namesakes {
  readonly kind: SymbolKind;
  readonly symbols: StorySymbol[];
  /** Those of another kind, which is rare. */
  readonly others: Namesakes | undefined;
}

interface Name {
  readonly folded: string;
  namesakes: Namesakes | undefined;
}

function namesakesOf({ namesakes }: Name, kind: SymbolKind): StorySymbol[] | undefined {
  let list = namesakes;
  while (list && list.kind !== kind) list = list.others;
  return list?.symbols;
}

/** Suggestions cost a pass over every name, so a story with thousands of mistakes gets them for the first only. */
const MOST_SUGGESTIONS = 100;

/** Up to this many, looking through them is quicker than making a key. */
const FEW_NAMESAKES = 8;

const NO_REFERENCES: readonly Reference[] = [];
const NO_SYMBOLS: readonly StorySymbol[] = [];

/** What the passes of one compilation share. */
export class Analysis implements Page {
  readonly diagnostics: Diagnostic[] = [];
  readonly sites: (Node | undefined)[] = [];
  readonly symbols = new Map<string, StorySymbol>();
  readonly declared = new Map<Node, StorySymbol[]>();
  readonly topicOwners = new Map<Node, StorySymbol>();
  readonly references: Reference[] = [];
  readonly header: Node<'story'> | undefined;
  /** Features that are kept but not simulated, each with the first place that uses it. */
  readonly unsimulated = new Map<string, Span>();
  private readonly byKind = new Map<SymbolKind, StorySymbol[]>();
  /** By each way in which the name has been written, so that none is folded twice. */
  private readonly byName = new Map<string, Name>();
  private readonly byForm = new Map<FormId, Node[]>();
  private readonly memos = new Map<unknown, unknown>();
  private suggestions = 0;

  constructor(
    readonly sources: Sources,
    readonly dialect: Dialect,
    readonly declarations: readonly Node[],
  ) {
    for (const node of declarations) addTo(this.byForm, node.form, node);
    this.header = this.declarationsOf('story')[0];
  }

  declarationsOf<F extends FormId>(form: F): readonly Node<F>[];
  declarationsOf(form: FormId): readonly Node[] {
    return this.byForm.get(form) ?? [];
  }

  site(node: Node | undefined): Site {
    if (node?.site !== undefined) return node.site;
    const site = this.sites.push(node) - 1;
    if (node) node.site = site;
    return site;
  }

  /** Works out a fact about the whole story once, on first need. */
  once<T>(compute: (analysis: Analysis) => T): T {
    let known = this.memos.get(compute) as T | undefined;
    if (known === undefined) this.memos.set(compute, (known = compute(this)));
    return known;
  }

  report(severity: Severity, code: string, message: string, span: Span, fix?: Fix): undefined {
    this.diagnostics.push(fix ? { severity, code, message, span, fix } : { severity, code, message, span });
  }

  error(code: string, message: string, span: Span, fix?: Fix): undefined {
    this.report('error', code, message, span, fix);
  }

  warn(code: string, message: string, span: Span, fix?: Fix): undefined {
    this.report('warning', code, message, span, fix);
  }

  hint(code: string, message: string, span: Span, fix?: Fix): undefined {
    this.report('hint', code, message, span, fix);
  }

  /** Reports on the line behind a site. What the compiler supplied by itself has no line, and no faults. */
  reportAt(severity: Severity, code: string, message: string, site: Site, fix?: Fix): undefined {
    const line = this.sites[site];
    if (line) this.report(severity, code, message, line.head, fix);
  }

  /** Reports a name that means nothing here, offering the nearest that does, or else `create`. */
  unknown(
    code: string,
    message: string,
    words: Words,
    known: () => Iterable<string>,
    create?: Fix,
    severity: Severity = 'error',
  ): undefined {
    const near = this.suggestions++ < MOST_SUGGESTIONS ? nearest(words.text, known()) : undefined;
    const fix =
      near === undefined ? create : { title: `Change to ${quote(near)}`, change: [replace(words.span, near)] };
    this.diagnostics.push({
      severity,
      code,
      message: near === undefined ? message : `${message} Did you mean ${quote(near)}?`,
      span: words.span,
      fix,
      supply: create,
    });
  }

  declare(kind: SymbolKind, { text, span }: Words, node: Node, owner?: StorySymbol, suffix = ''): StorySymbol {
    const ofKind = listIn(this.byKind, kind);
    const name = /\s\s|[^\S ]/.test(text) ? text.replace(/\s+/g, ' ') : text;
    const entry = this.nameFor(name);
    const symbol: StorySymbol = {
      key: foldedKey(kind, entry.folded, owner) + suffix,
      kind,
      name,
      node,
      span,
      owner,
      index: ofKind.length,
      references: NO_REFERENCES,
    };
    ofKind.push(symbol);
    const namesakes = namesakesOf(entry, kind);
    if (namesakes) namesakes.push(symbol);
    else entry.namesakes = { kind, symbols: [symbol], others: entry.namesakes };
    addTo(this.declared, node, symbol);
    this.symbols.set(symbol.key, symbol);
    return symbol;
  }

  find<K extends SymbolKind>(kind: K, name: string, owner?: StorySymbol): SymbolOf<K> | undefined;
  find(kind: SymbolKind, name: string, owner?: StorySymbol): StorySymbol | undefined {
    const namesakes: readonly StorySymbol[] = this.named(kind, name);
    if (namesakes.length > FEW_NAMESAKES) return this.symbols.get(foldedKey(kind, this.fold(name), owner));
    for (const symbol of namesakes) if (symbol.owner === owner) return symbol;
    return undefined;
  }

  all<K extends SymbolKind>(kind: K): readonly SymbolOf<K>[];
  all(kind: SymbolKind): readonly StorySymbol[] {
    return this.byKind.get(kind) ?? NO_SYMBOLS;
  }

  /** Every symbol of this kind and name, whoever owns it. */
  named<K extends SymbolKind>(kind: K, name: string): readonly SymbolOf<K>[];
  named(kind: SymbolKind, name: string): readonly StorySymbol[] {
    return namesakesOf(this.nameFor(name), kind) ?? NO_SYMBOLS;
  }

  /** As `foldName`, but quicker for a name that is also looked up. */
  fold(name: string): string {
    return this.nameFor(name).folded;
  }

  private nameFor(written: string): Name {
    let name = this.byName.get(written);
    if (name) return name;
    const folded = foldName(written);
    if (folded !== written) name = this.byName.get(folded);
    if (!name) this.byName.set(folded, (name = { folded, namesakes: undefined }));
    if (folded !== written) this.byName.set(written, name);
    return name;
  }

  names(kind: SymbolKind): string[] {
    return this.all(kind).map(({ name }) => name);
  }

  refer(symbol: StorySymbol, span: Span, node: Node): StorySymbol {
    const reference = { symbol, span, node };
    const open = symbol as { references: readonly Reference[] };
    if (open.references === NO_REFERENCES) open.references = [reference];
    else (open.references as Reference[]).push(reference);
    this.references.push(reference);
    return symbol;
  }

  keep(feature: string, span: Span): void {
    if (!this.unsimulated.has(feature)) this.unsimulated.set(feature, span);
  }
}

export function listIn<K, V>(map: Map<K, V[]>, key: K): V[] {
  let list = map.get(key);
  if (!list) map.set(key, (list = []));
  return list;
}

/** Most such lists only ever hold one item, and pushing on an empty array makes room for many. */
export function addTo<K, V>(map: Map<K, V[]>, key: K, item: V): void {
  const list = map.get(key);
  if (list) list.push(item);
  else map.set(key, [item]);
}

export function sliceWords({ text, span }: Words, from: number, to: number = text.length): Words {
  return { text: text.slice(from, to), span: { file: span.file, start: span.start + from, end: span.start + to } };
}

export function withoutArticle(words: Words): Words {
  const length = articleLength(words.text);
  return length > 0 ? sliceWords(words, length) : words;
}

/** A hole's text has single spaces; offsets into it only hold for the source's own. */
export function rawWords({ sources }: Page, words: Words): Words {
  const { text, span } = words;
  return text.length === span.end - span.start ? words : { text: textAt(sources, span), span };
}

export function present<T>(items: readonly (T | undefined)[]): T[] {
  return items.filter((item): item is T => item !== undefined);
}
