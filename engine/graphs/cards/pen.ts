import type { StorySymbol } from '../../compiler/analysis/model';
import type { Compilation } from '../../compiler/compilation';
import type { NodeSpec } from '../../compiler/syntax/print';
import { childrenOf, isVerbatim, type Node } from '../../compiler/syntax/tree';
import { capitalize, foldName, spacedKey } from '../../compiler/text/names';
import { canHaveSpaces } from '../../editing/names';
import { specOf } from '../../editing/spec-of';
import { FORMS } from '../../language/forms';
import type { HoleSpec } from '../../language/holes';
import type { Board, CardRow, Edit, Field, Port, SentencePart, Tone } from '../board';
import type { Control } from '../controls/control';
import { joinedWords, phrasingOf, plainChoice } from '../plain-words';

const LABELS: Readonly<Record<string, string>> = { at: 'Points', worth: 'Points', need: 'How many', odds: 'Odds' };

export const labelOfHole = (hole: string): string => LABELS[hole] ?? capitalize(hole);

export function toneOfHole({ type, declares }: HoleSpec, otherwise: Tone): Tone {
  if (type === 'score' || declares === 'score') return 'score';
  if (type === 'action' || type === 'trait') return 'rule';
  return ['entity', 'subject', 'place', 'state', 'value', 'counter'].includes(type) ? 'world' : otherwise;
}

function isTypedFreely({ type }: HoleSpec): boolean {
  return ['number', 'string', 'rest', 'pattern', 'word', 'words'].includes(type);
}

export const textOfParts = (parts: readonly SentencePart[]): string =>
  joinedWords(parts.map((part) => (typeof part === 'string' ? part : part.text)));

/** Writes the rows and fields of one card. */
export class Pen {
  readonly rows: CardRow[] = [];

  constructor(
    readonly story: Compilation,
    readonly board: Board,
    readonly id: string,
  ) {}

  field(node: Node | undefined, label: string, text: string, edit: Edit, tone?: Tone): Field {
    return { text, label, tone, edit, line: this.board.refer(`${this.id}:${label}`, node) };
  }

  pick(node: Node | undefined, label: string, text: string, control: Control, tone?: Tone): Field {
    return this.field(node, label, text, { by: 'pick', control }, tone);
  }

  /** It acts at once, with no search. */
  press(node: Node | undefined, label: string, text: string, control: Control, tone?: Tone): Field {
    return this.field(node, label, text, { by: 'press', control }, tone);
  }

  /** A button for what the story does not have yet. */
  offer(node: Node | undefined, label: string, text: string, control: Control): Field {
    return { ...this.pick(node, label, text, control), role: 'offer' };
  }

  /** The same, with no search. */
  offerAtOnce(node: Node | undefined, label: string, text: string, control: Control): Field {
    return { ...this.press(node, label, text, control), role: 'offer' };
  }

  /** A cross that takes something away. */
  cross(node: Node | undefined, label: string, control: Control): Field {
    return { ...this.press(node, label, '×', control), role: 'remover' };
  }

  remover(node: Node, what: string): Field {
    return this.cross(node, `Remove ${what}`, { control: 'remove' });
  }

  name(symbol: StorySymbol, tone?: Tone, label = 'Name'): Field {
    const text = canHaveSpaces(symbol) || symbol.kind === 'state' ? symbol.name : spacedKey(symbol.name);
    return this.field(symbol.node, label, text, { by: 'name', key: symbol.key, kind: symbol.kind }, tone);
  }

  port(node: Node | undefined, type: Port['type'], label: string, control: Control): Port {
    return { type, label, control, line: this.board.refer(`${this.id}:${label}`, node) };
  }

  /** A port from which a fact is wired to whatever waits for it. */
  factPort(label: string, test: NodeSpec): Port {
    return { type: 'fact', label, control: { control: 'fact', test } };
  }

  /** One of a line's holes. With no `text`, it is a choice that is shown even when it is left out. */
  hole(node: Node, hole: string, text?: string): Field {
    const spec = FORMS[node.form].holes[hole] ?? { type: 'word' };
    const shown = text ?? plainChoice(hole, String(specOf(this.story.sources, node).holes?.[hole] ?? ''));
    const [label, tone] = [labelOfHole(hole), toneOfHole(spec, node.row.tone ?? 'rule')];
    const symbol = this.story.model.declared.get(node)?.find(({ kind }) => kind === spec.declares);
    if (symbol) return this.name(symbol, tone);
    if (!isTypedFreely(spec)) return this.pick(node, label, shown, { control: 'hole', hole }, tone);
    const edit = { by: 'hole', hole, isList: spec.list !== undefined, isKey: spec.type === 'word' } as const;
    return this.field(node, label, shown, edit, tone);
  }

  /** A line's sentence, with a field for each hole. */
  sentence(node: Node): SentencePart[] {
    return phrasingOf(this.story.model, specOf(this.story.sources, node), node).map(({ text, hole }) =>
      hole === undefined || node.broken ? text : this.hole(node, hole, text),
    );
  }

  /** A row that stands for `node` can be chosen, dragged and deleted. */
  row(name: string, parts: readonly SentencePart[], rest: Partial<CardRow> = {}, node?: Node): CardRow {
    const id = this.board.newId(`${this.id}:${foldName(name)}`);
    const row = this.board.row({ id, text: textOfParts(parts), parts, ...rest }, node);
    if (parts.length > 0 || rest.text !== undefined) this.rows.push(row);
    return row;
  }

  words(name: string, text: string, rest: Partial<CardRow> = {}, node?: Node): CardRow {
    return this.row(name, [], { text, parts: undefined, ...rest }, node);
  }

  /** One of the texts under a line, which it need not have yet. */
  prose(
    holder: Node,
    label: string,
    rest: Partial<CardRow> & { index?: number; hint?: string } = {},
    node?: Node,
  ): void {
    const { index = 0, hint, ...looks } = rest;
    const texts = childrenOf(holder, 'prose');
    const line = this.board.refer(`${this.id}:${label}`, holder);
    const prose = { line, index, isVerbatim: isVerbatim(holder), label, hint };
    // A field must not pass to another text when one before it goes.
    const name = `text ${index}/${Math.max(1, texts.length)}`;
    this.row(name, [], { text: texts[index]?.holes.text.text ?? '', parts: undefined, prose, ...looks }, node);
  }
}
