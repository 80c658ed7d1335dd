import { useState } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Card, Drawing, Frame, Wire } from '../../../engine/graphs/board';
import { bucketOf } from '../../../engine/graphs/buckets';
import type { BoardRequest } from '../../../engine/graphs/queries';
import type { JsonLines } from '../../../engine/graphs/sent-board';
import type { MapOptions } from '../../../engine/graphs/world/board';
import type { Point } from '../../../engine/graphs/world/layout/frames';
import type { Answer } from '../../../engine/service/protocol';
import type { NodeRef } from '../../../engine/service/references';
import { useProject } from '../../studio/context';
import { useReadQuery } from '../../studio/query';

export type CanvasRequest = BoardRequest | ({ readonly view: 'world' } & MapOptions);

type SentBoard = Answer<'viewBoard'>;

export interface CanvasBoard extends Omit<SentBoard, keyof Drawing | 'lines'> {
  /** The line that a card, row, wire or frame stands for. */
  readonly lineOf: (id: string) => NodeRef | undefined;
  /** An item that has not changed is the same object as before, and so is a whole drawing. */
  readonly drawing: Drawing;
  /** On the map: the card that holds the selection, with its fields. */
  readonly open?: Card;
}

/** An edit changes few of a list's lines, so those before the first change and after the last are not looked up. */
function createListReader<T>(): (lines: JsonLines<T>) => readonly T[] {
  let last = { lines: '', texts: [] as string[], items: [] as T[] };
  return (lines) => {
    if (lines === last.lines) return last.items;
    const texts = lines === '' ? [] : lines.split('\n');
    const shared = Math.min(texts.length, last.texts.length);
    let [head, tail] = [0, 0];
    while (head < shared && texts[head] === last.texts[head]) head++;
    while (head + tail < shared && texts.at(-1 - tail) === last.texts.at(-1 - tail)) tail++;
    const end = last.texts.length - tail;
    const known = new Map(last.texts.slice(head, end).map((text, at) => [text, last.items[head + at]]));
    const changed = texts.slice(head, texts.length - tail).map((text): T => known.get(text) ?? JSON.parse(text));
    last = { lines, texts, items: last.items.slice(0, head).concat(changed, last.items.slice(end)) };
    return last.items;
  };
}

/** Gives the way to read one canvas's boards, each of which shares all that it can with the one before. */
export function createBoardReader(): (sent: SentBoard) => CanvasBoard {
  const [readCards, readWires, readFrames] = [
    createListReader<Card>(),
    createListReader<Wire>(),
    createListReader<Frame>(),
  ];
  let drawing: Drawing = { cards: [], wires: [], frames: [] };
  let groupLabels: SentBoard['groupLabels'] = {};
  return ({ cards, wires, frames, lines, ...rest }) => {
    const next = { cards: readCards(cards), wires: readWires(wires), frames: readFrames(frames) };
    if (!shallow(next, drawing)) drawing = next;
    const buckets: ReadonlyMap<string, NodeRef>[] = [];
    const lineOf = (id: string): NodeRef | undefined => {
      const at = bucketOf(id);
      return (buckets[at] ??= new Map(JSON.parse(lines[at] ?? '[]'))).get(id);
    };
    if (JSON.stringify(rest.groupLabels) !== JSON.stringify(groupLabels)) ({ groupLabels } = rest);
    return { ...rest, groupLabels, drawing, lineOf };
  };
}

/** There is none until the story service has answered. */
export function useBoard(request: CanvasRequest): CanvasBoard | undefined {
  const [read] = useState(createBoardReader);
  return useReadQuery(request.view === 'world' ? 'mapBoard' : 'viewBoard', request, read);
}

const UNMOVED: ReadonlyMap<string, Point> = new Map();

/** Where the designer has put a view's cards. */
export function usePositions(view: string): ReadonlyMap<string, Point> {
  return useStore(useProject().document, ({ sidecar }) => sidecar.layout.get(view) ?? UNMOVED);
}
