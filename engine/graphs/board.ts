import type { Cell } from '../compiler/program/transport';
import type { Node } from '../compiler/syntax/tree';
import type { SymbolKind } from '../language/holes';
import type { Control, FactWording } from './controls/control';
import type { Tone } from './tone';
import type { Box, Frame as Ground } from './world/layout/frames';

export type { Tone };

export interface Chip {
  readonly text: string;
  readonly tone: Tone;
  /** It names the first of its entity's states, and follows play from there. */
  readonly isState?: true;
}

/** How a field is changed: by typing a name, a hole or a trait's setting, by picking from a search, or by one press. */
export type Edit =
  | { readonly by: 'name'; readonly key: string; readonly kind: SymbolKind }
  | {
      readonly by: 'hole';
      readonly hole: string;
      readonly isList?: boolean;
      readonly isKey?: boolean;
      /** The items of a list that stand before and after what is typed. */
      readonly around?: readonly [readonly string[], readonly string[]];
    }
  | { readonly by: 'setting'; readonly key: string }
  | { readonly by: 'idea'; readonly id: string }
  | { readonly by: 'pick' | 'press'; readonly control: Control };

/** A part of a card's sentence that can be changed where it stands. */
export interface Field {
  readonly text: string;
  /** What it is, for screen readers and for a gesture that hands it the focus. */
  readonly label: string;
  /** With none it is drawn as plain words. */
  readonly tone?: Tone;
  /**
   * An `offer`, a `gate` and a `remover` say nothing of the story, and only add to it or take from it. A `gate` stands in its
   * row's margin. `speech` is what the player says, and `synonyms` are other words for it.
   */
  readonly role?: 'offer' | 'gate' | 'remover' | 'speech' | 'synonyms' | undefined;
  readonly edit: Edit;
  /** The id under which the board has its line. */
  readonly line: string;
}

export type SentencePart = string | Field;

/** Whether it is of no use to someone who cannot edit. */
export function onlyEdits(part: SentencePart): boolean {
  return typeof part !== 'string' && (part.role === 'offer' || part.role === 'gate' || part.role === 'remover');
}

/** One of the story's texts, typed in full on the card. */
export interface ProseSlot {
  readonly line: string;
  readonly index: number;
  readonly isVerbatim: boolean;
  readonly label: string;
  readonly hint?: string;
}

export type PortType = 'flow' | 'fact' | 'score' | 'phrase' | 'trait' | 'place';

export interface Port {
  readonly type: PortType;
  /** With none, wires can only end here. */
  readonly control?: Control;
  readonly label?: string;
  /** The id under which the board has its line, if that is not its card's or row's own. */
  readonly line?: string;
}

interface Part {
  readonly id: string;
  /** On the map: what can be put in it. */
  readonly holds?: 'rooms' | 'things';
}

interface Ported extends Part {
  readonly in?: Port;
  readonly out?: Port;
  readonly fact?: FactWording;
}

/** A landmark, or something that starts afloat. */
export interface GridMark extends Cell {
  /** The id under which the board has the line that gives its cell. */
  readonly line: string;
  readonly name: string;
  readonly sign: string;
  readonly isLandmark: boolean;
}

/** Where play has brought something on an expanse, perhaps between cells. */
export interface Afloat extends Cell {
  readonly name: string;
  readonly isVehicle: boolean;
  /** In degrees from north. */
  readonly heading: number | undefined;
}

export interface Grid {
  readonly width: number;
  readonly height: number;
  /** The side of a cell, in pixels. */
  readonly cell: number;
  readonly marks: readonly GridMark[];
}

export interface CardRow extends Ported {
  /** All its words. Where it has `parts` or `prose`, those are drawn. */
  readonly text: string;
  readonly parts?: readonly SentencePart[];
  readonly prose?: ProseSlot;
  readonly chips?: readonly Chip[];
  readonly grid?: Grid;
  /** Only play gives these, for the row's grid. */
  readonly afloat?: readonly Afloat[];
  /**
   * `button` is the view's own to answer; `quiet` is of little note; `exit` labels its port; `close` has no rule above it;
   * `brief` is one line until it is typed in; `tools` hangs under a card that is pointed at;
   * `way` is an `exit` with fields, and `gate` the condition under one; `unwired` offers a port for what is not there yet;
   * `discreet` has buttons that show once its card is pointed at; `list` is `close`, and always shows how to remove an item.
   */
  readonly style?:
    | 'button'
    | 'quiet'
    | 'wrapped'
    | 'exit'
    | 'close'
    | 'brief'
    | 'tools'
    | 'way'
    | 'gate'
    | 'unwired'
    | 'discreet'
    | 'list';
  readonly depth?: number;
  /** From 0 to 1. */
  readonly progress?: number;
  /** It stands for a line of the story, and so can be chosen and dragged. */
  readonly isLine?: boolean;
  /** It shows only while its card is open. */
  readonly isDetail?: boolean;
}

/** Plain data, so that one which has not changed is equal to the one before. */
export interface Card extends Ported, Box {
  readonly tone: Tone;
  readonly title: string;
  /** The title, where it can be changed. */
  readonly name?: Field;
  readonly note?: string;
  /** All that it shows from far off. Every card of a board has one, or none does. */
  readonly gist?: string;
  /** In the corner, where there is no note. */
  readonly corner?: Field;
  /** How its line is spelled, for those who want to learn Chord. */
  readonly chord?: string;
  readonly rows: readonly CardRow[];
  readonly dark?: boolean;
  /** On the map: it holds things as a room does, and yet no exit can be drawn from it. */
  readonly isExpanse?: boolean;
  /** Cards of one group are laid out together. */
  readonly group?: string;
  /** A step of a flow, which Delete takes whole, whichever of its parts was clicked. */
  readonly isStep?: boolean;
  /** What deleting it does, where that is more than deleting its line. */
  readonly cut?: Control;
  readonly look?: 'unbuilt' | 'cannot' | 'blocked' | undefined;
}

export interface Wire {
  readonly id: string;
  readonly from: string;
  readonly to: string;
  /** The rows whose ports it joins, where those are not the cards' own. */
  readonly fromRow?: string;
  readonly toRow?: string;
  readonly label?: string;
  readonly tone?: Tone;
  readonly dashed?: boolean;
  readonly arrow?: boolean;
  /** The layout keeps it level before any other wire. */
  readonly isLevel?: boolean;
  /** `straight` joins the nearest sides; `flow` joins ports; `bowed` keeps clear of a straight one. */
  readonly path: 'straight' | 'flow' | 'bowed';
  /** What deleting it does. Left out, its line is deleted. */
  readonly cut?: Control;
}

export interface Frame extends Part, Ground {
  readonly label: string;
  /** The label, where it can be changed. */
  readonly name?: Field;
  readonly tone: Tone;
}

/** Where groups are set in a row, those whose names begin so make a second row. */
export const UNDER = 'under ';
export const CARD_WIDTH = 200;
/** For cards that hold sentences. */
export const WIDE = 250;
export const [TITLE_HEIGHT, ROW_HEIGHT] = [36, 26];
const [TEXT_LINE, PADDING, BAR] = [22, 10, 9];

/** Exact for a plain row, so that a map needs no browser. The page measures the others once it has drawn them. */
export function rowHeight({ text, style, parts, prose, progress, grid }: CardRow, width: number): number {
  if (grid) return Math.ceil(grid.height * grid.cell) + 2 * PADDING;
  if (style === 'tools') return 0;
  if (style === 'brief') return TEXT_LINE + PADDING;
  const wraps = style === 'wrapped' || parts !== undefined || prose !== undefined;
  const lines = Math.max(1, Math.ceil((text.length + 2) / ((width - 22) / 7.1)));
  return (wraps ? lines * TEXT_LINE + PADDING : ROW_HEIGHT) + (progress === undefined ? 0 : BAR);
}

export function heightOf(rows: readonly CardRow[], width: number = CARD_WIDTH): number {
  return rows.reduce((sum, row) => sum + rowHeight(row, width), TITLE_HEIGHT + 2);
}

/** What there is to see of a board. */
export interface Drawing {
  readonly cards: readonly Card[];
  readonly wires: readonly Wire[];
  readonly frames: readonly Frame[];
}

/** What a view draws, with the line of the story that each card, row, wire and frame stands for. */
export class Board implements Drawing {
  /** The canvas fits itself to the board whenever this changes. */
  subject = '';
  /** Unless their places are `given`, the page lays out each group of cards, and stacks the groups, packs them or sets them in a row. */
  layout: 'given' | 'stacked' | 'packed' | 'row' = 'given';
  /** The groups that have a frame round them, with its label. */
  groupLabels: Readonly<Record<string, string | Field>> = {};
  /** Choosing a card picks out what leads to it and what follows. */
  isTraced = false;
  /** The card that a board opens on, if it is too large to show whole and nothing on it is chosen. */
  opensOn: string | undefined;
  /** The line that the whole board is about. */
  owner: { readonly name: string; readonly node: Node } | undefined;
  readonly cards: Card[] = [];
  readonly wires: Wire[] = [];
  readonly frames: Frame[] = [];
  /** The lines that fields and ports act on. Unlike those of `nodes`, they are never marked. */
  readonly targets = new Map<string, Node>();
  /** Each id that has been given out, with how many have wanted it. */
  private readonly ids = new Map<string, number>();

  constructor(readonly nodes: Map<string, Node> = new Map()) {}

  private bind<T extends { readonly id: string }>(item: T, node: Node | undefined): T {
    if (node) this.nodes.set(item.id, node);
    return item;
  }

  /** `wanted`, numbered if it has been given out. An id made of what an item is outlasts edits around it. */
  newId(wanted: string): string {
    let [id, count] = [wanted, this.ids.get(wanted) ?? 1];
    while (this.ids.has(id)) id = `${wanted}~${++count}`;
    this.ids.set(id, 1).set(wanted, count);
    return id;
  }

  /** Gives the id under which a field or port finds this line. */
  refer(wanted: string, node: Node | undefined): string {
    const id = this.newId(`${wanted}>`);
    if (node) this.targets.set(id, node);
    return id;
  }

  /** A row for a card that is yet to be added. */
  row(row: CardRow, node: Node | undefined): CardRow {
    return this.bind(node ? { ...row, isLine: true } : row, node);
  }

  add(card: Omit<Card, keyof Box> & Partial<Box>, node?: Node): Card {
    const width = card.width ?? CARD_WIDTH;
    const whole = this.bind({ x: 0, y: 0, height: heightOf(card.rows, width), ...card, width }, node);
    this.cards.push(whole);
    return whole;
  }

  join(from: string, to: string, rest: Partial<Wire> = {}, node?: Node): Wire {
    const id = rest.id ?? this.newId(`${rest.fromRow ?? from}>${rest.toRow ?? to}`);
    const wire = this.bind<Wire>({ from, to, path: 'flow', ...rest, id }, node);
    this.wires.push(wire);
    return wire;
  }
}
