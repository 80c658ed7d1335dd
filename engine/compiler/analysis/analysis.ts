import type { Dialect } from '../../language/dialect';
import type { SymbolKind } from '../../language/holes';
import type { Site } from '../program/ids';
import type { Page } from '../syntax/placing';
import type { Node } from '../syntax/tree';
import { replace } from '../text/change';
import type { Diagnostic, Fix, Severity } from '../text/diagnostic';
import { foldName } from '../text/names';
import type { Sources } from '../text/sources';
import type { Span } from '../text/span';
import { nearest } from '../text/suggest';
import { quote } from '../text/wording';
import type { Reference, StorySymbol } from './model';
import { foldedKey } from './symbols';

/** Some words of the source, exactly as they stand. */
export interface Words {
  readonly text: string;
  readonly span: Span;
}

/** Suggestions cost a pass over every name, so a story with thousands of mistakes gets them for the first only. */
const MOST_SUGGESTIONS = 100;

/** Up to this many, looking through them is quicker than making a key. */
const FEW_NAMESAKES = 8;

const NO_SYMBOLS: readonly StorySymbol[] = [];

/** What the passes of one compilation share. */
export class Analysis implements Page {
  readonly diagnostics: Diagnostic[] = [];
  readonly sites: (Node | undefined)[] = [];
  readonly siteOf = new Map<Node, Site>();
  readonly symbols = new Map<string, StorySymbol>();
  readonly declared = new Map<Node, StorySymbol[]>();
  readonly references: Reference[] = [];
  readonly header: Node | undefined;
  /** Features that are kept but not simulated, each with the first place that uses it. */
  readonly unsimulated = new Map<string, Span>();
  private readonly byKind = new Map<SymbolKind, StorySymbol[]>();
  private readonly byName = new Map<SymbolKind, Map<string, StorySymbol[]>>();
  private readonly folded = new Map<string, string>();
  private readonly memos = new Map<unknown, unknown>();
  private suggestions = 0;

  constructor(
    readonly sources: Sources,
    readonly dialect: Dialect,
    readonly declarations: readonly Node[],
  ) {
    this.header = declarations.find(({ form }) => form === 'story');
  }

  site(node: Node | undefined): Site {
    let site = node && this.siteOf.get(node);
    if (site === undefined) {
      site = this.sites.push(node) - 1;
      if (node) this.siteOf.set(node, site);
    }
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
    const folded = this.fold(name);
    const symbol: StorySymbol = {
      key: foldedKey(kind, folded, owner) + suffix,
      kind,
      name,
      node,
      span,
      owner,
      index: ofKind.length,
      references: [],
    };
    ofKind.push(symbol);
    if (!this.byName.has(kind)) this.byName.set(kind, new Map());
    listIn(this.byName.get(kind)!, folded).push(symbol);
    listIn(this.declared, node).push(symbol);
    this.symbols.set(symbol.key, symbol);
    return symbol;
  }

  find(kind: SymbolKind, name: string, owner?: StorySymbol): StorySymbol | undefined {
    const namesakes = this.named(kind, name);
    return namesakes.length > FEW_NAMESAKES
      ? this.symbols.get(foldedKey(kind, this.fold(name), owner))
      : namesakes.find((symbol) => symbol.owner === owner);
  }

  all(kind: SymbolKind): readonly StorySymbol[] {
    return this.byKind.get(kind) ?? [];
  }

  /** Every symbol of this kind and name, whoever owns it. */
  named(kind: SymbolKind, name: string): readonly StorySymbol[] {
    return this.byName.get(kind)?.get(this.fold(name)) ?? NO_SYMBOLS;
  }

  /** A name is looked up many times, as one kind after another. */
  private fold(name: string): string {
    let folded = this.folded.get(name);
    if (folded === undefined) this.folded.set(name, (folded = foldName(name)));
    return folded;
  }

  names(kind: SymbolKind): string[] {
    return this.all(kind).map(({ name }) => name);
  }

  refer(symbol: StorySymbol, span: Span, node: Node): StorySymbol {
    const reference = { symbol, span, node };
    (symbol.references as Reference[]).push(reference);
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

export function sliceWords({ text, span }: Words, from: number, to: number = text.length): Words {
  return { text: text.slice(from, to), span: { file: span.file, start: span.start + from, end: span.start + to } };
}

export function withoutArticle(words: Words): Words {
  const length = /^(the|an?)\s+(?=\S)/i.exec(words.text)?.[0].length;
  return length ? sliceWords(words, length) : words;
}

/** A hole's text has single spaces; offsets into it only hold for the source's own. */
export function rawWords({ sources }: Page, { text, span }: Words): Words {
  return text.length === span.end - span.start
    ? { text, span }
    : { text: sources.files.get(span.file)!.slice(span.start, span.end), span };
}

export function present<T>(items: readonly (T | undefined)[]): T[] {
  return items.filter((item): item is T => item !== undefined);
}
