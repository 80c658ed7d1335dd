import type { Dialect } from '../../language/dialect';
import type { FormDeclaring } from '../../language/forms';
import type { SymbolKind } from '../../language/holes';
import type { Site } from '../program/ids';
import type { Program } from '../program/program';
import type { Node, Tree } from '../syntax/tree';
import type { Span } from '../text/span';

/** Something that the author named. */
export interface StorySymbol {
  /** Unique, and the same after unrelated edits: `entity:iron key`, `score:entity:boiler/lit`. */
  readonly key: string;
  readonly kind: SymbolKind;
  /** An entity's name has no article. */
  readonly name: string;
  /** The line that declares it. */
  readonly node: Node;
  /** The name within that line. */
  readonly span: Span;
  /** The entity, trait, action, machine, phrasebook or chapter within which the name holds. */
  readonly owner?: StorySymbol;
  /** Its place in the draft's list of its kind, for entities, traits, actions, scores, conditions and timers. */
  readonly index: number;
  readonly references: readonly Reference[];
}

/** A statement with text under it declares its phrase there. */
export type PhraseStatementForm = 'phrase' | 'kill';

/** A symbol whose kind is known, and so the forms that can have declared it. */
export interface SymbolOf<K extends SymbolKind> extends StorySymbol {
  readonly node: Node<FormDeclaring<K> | (K extends 'phrase' ? PhraseStatementForm : never)>;
}

export interface Reference {
  readonly symbol: StorySymbol;
  /** The words that name the symbol: no article, no `'s`, no braces. */
  readonly span: Span;
  /** The innermost node that holds those words. */
  readonly node: Node;
}

/** What is known of a story, however broken its text. */
export interface Model {
  readonly dialect: Dialect;
  readonly trees: ReadonlyMap<string, Tree>;
  /** The top-level nodes in reading order, with each import followed by its file's. */
  readonly declarations: readonly Node[];
  readonly header: Node | undefined;
  /** The program, less whatever did not resolve. Fit to draw, never to run. */
  readonly draft: Program;
  /** The node behind each site. What the compiler supplied by itself, such as a missing player, has none. */
  readonly sites: readonly (Node | undefined)[];
  readonly siteOf: Pick<ReadonlyMap<Node, Site>, 'get'>;
  readonly symbols: ReadonlyMap<string, StorySymbol>;
  /** The symbols that each node declares. */
  readonly declared: ReadonlyMap<Node, readonly StorySymbol[]>;
  /** Whose each table of topics, question, thread or other block of talk is. */
  readonly topicOwners: ReadonlyMap<Node, StorySymbol>;
  readonly references: readonly Reference[];
}
