import type { Node } from '../compiler/syntax/tree';
import type { Box, Frame as Ground } from './world/layout/frames';

/** A colour means one thing everywhere. `world` is for places and things. */
export type Tone = 'world' | 'rule' | 'score' | 'phrase' | 'arc' | 'neutral' | 'success' | 'warning' | 'danger';

export interface Chip {
  readonly text: string;
  readonly tone: Tone;
  /** It names the first of its entity's states, and follows play from there. */
  readonly isState?: true;
}

interface Part {
  readonly id: string;
  /** On the map: what can be put in it. */
  readonly holds?: 'rooms' | 'things';
}

export interface CardRow extends Part {
  readonly text: string;
  readonly chips?: readonly Chip[];
  /** `prose` is an author's text; `button` does something when pressed; `quiet` is of little note. */
  readonly style?: 'prose' | 'button' | 'quiet' | 'wrapped';
  readonly depth?: number;
  /** From 0 to 1. */
  readonly progress?: number;
  /** It stands for a line of the story, and so can be chosen and dragged. */
  readonly isLine?: boolean;
  /** The commands that pressing it plays. */
  readonly plays?: readonly string[];
}

/** Plain data, so that one which has not changed is equal to the one before. */
export interface Card extends Part, Box {
  readonly tone: Tone;
  readonly title: string;
  readonly note?: string;
  readonly rows: readonly CardRow[];
  readonly dark?: boolean;
}

export interface Wire {
  readonly id: string;
  readonly from: string;
  readonly to: string;
  readonly label?: string;
  readonly tone?: Tone;
  readonly dashed?: boolean;
  readonly arrow?: boolean;
  /** `straight` joins centres; `flow` leaves by the right and enters by the left; `bowed` keeps clear of a straight one. */
  readonly path: 'straight' | 'flow' | 'bowed' | 'drop';
}

export interface Frame extends Part, Ground {
  readonly label: string;
  readonly tone: Tone;
}

export const CARD_WIDTH = 200;
const [TITLE, LINE, TEXT_LINE, PADDING, BAR] = [36, 26, 19, 10, 9];
const MOST_LINES = 4;

/** Heights are worked out rather than measured, so that layout needs no browser and cards out of sight no drawing. */
export function linesOf({ text, style }: CardRow, width: number): number {
  return style === 'prose' || style === 'wrapped'
    ? Math.min(MOST_LINES, Math.max(1, Math.ceil((text.length + 2) / ((width - 22) / 7.1))))
    : 1;
}

export function rowHeight(row: CardRow, width: number): number {
  const isText = row.style === 'prose' || row.style === 'wrapped';
  return (
    (isText ? linesOf(row, width) * TEXT_LINE + PADDING + (row.chips?.length ? 22 : 0) : LINE) +
    (row.progress === undefined ? 0 : BAR)
  );
}

export function heightOf(rows: readonly CardRow[], width: number = CARD_WIDTH): number {
  return rows.reduce((sum, row) => sum + rowHeight(row, width), TITLE + 2);
}

export function isAddButton(id: string): boolean {
  return id.endsWith(':add');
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
  /** Cards stay where the layout puts them. */
  isPinned = false;
  /** Where a view should open, if not on the whole board. */
  focus: Box | undefined;
  /** The line that the whole board is about. */
  owner: { readonly name: string; readonly node: Node } | undefined;
  readonly cards: Card[] = [];
  readonly wires: Wire[] = [];
  readonly frames: Frame[] = [];

  constructor(readonly nodes: Map<string, Node> = new Map()) {}

  private bind<T extends { readonly id: string }>(item: T, node: Node | undefined): T {
    if (node) this.nodes.set(item.id, node);
    return item;
  }

  /** A row for a card that is yet to be added. */
  row(row: CardRow, node: Node | undefined): CardRow {
    return this.bind(node ? { ...row, isLine: true } : row, node);
  }

  /** The row of a card that adds something inside `block`. */
  addButton(card: string, text: string, block: Node | undefined): CardRow {
    return this.row({ id: `${card}:add`, text, style: 'button' }, block);
  }

  frame(frame: Frame, node?: Node): void {
    this.frames.push(this.bind(frame, node));
  }

  add(card: Omit<Card, 'width' | 'height'> & { readonly width?: number }, node?: Node): Card {
    const width = card.width ?? CARD_WIDTH;
    const whole = this.bind({ height: heightOf(card.rows, width), ...card, width }, node);
    this.cards.push(whole);
    return whole;
  }

  join(from: string, to: string, rest: Partial<Wire> = {}, node?: Node): void {
    this.wires.push(this.bind({ id: `${from}>${to}`, from, to, path: 'flow', ...rest }, node));
  }
}
