import { useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Card, Drawing, Frame, Wire } from '../../../engine/graphs/board';
import type { BoardRequest } from '../../../engine/graphs/queries';
import type { JsonLines } from '../../../engine/graphs/sent-board';
import type { MapOptions } from '../../../engine/graphs/world/board';
import type { Point } from '../../../engine/graphs/world/layout/frames';
import type { Answer } from '../../../engine/service/protocol';
import type { NodeRef } from '../../../engine/service/references';
import { useProject } from '../../studio/context';
import { useQuery } from '../../studio/query';

export type CanvasRequest = BoardRequest | ({ readonly view: 'world' } & MapOptions);

type SentBoard = Answer<'viewBoard'>;

export interface CanvasBoard extends Omit<SentBoard, keyof Drawing | 'lines'> {
  /** The line that a card, row, wire or frame stands for. */
  readonly lineOf: (id: string) => NodeRef | undefined;
  /** An item that has not changed is the same object as before, and so is a whole drawing. */
  readonly drawing: Drawing;
}

function createListReader<T>(): (lines: JsonLines<T>) => readonly T[] {
  let known = new Map<string, T>();
  let last: readonly T[] = [];
  let lastLines = '';
  return (lines) => {
    if (lines === lastLines) return last;
    const texts = lines === '' ? [] : lines.split('\n');
    known = new Map(texts.map((text): [string, T] => [text, known.get(text) ?? JSON.parse(text)]));
    [last, lastLines] = [[...known.values()], lines];
    return last;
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
  return ({ cards, wires, frames, lines, ...rest }) => {
    const next = { cards: readCards(cards), wires: readWires(wires), frames: readFrames(frames) };
    if (!shallow(next, drawing)) drawing = next;
    let byId: ReadonlyMap<string, NodeRef> | undefined;
    const lineOf = (id: string): NodeRef | undefined => (byId ??= new Map(JSON.parse(lines))).get(id);
    return { ...rest, drawing, lineOf };
  };
}

/** There is none until the story service has answered. */
export function useBoard(request: CanvasRequest): CanvasBoard | undefined {
  const sent = useQuery(request.view === 'world' ? 'mapBoard' : 'viewBoard', request);
  const [read] = useState(createBoardReader);
  return useMemo(() => sent && read(sent), [sent, read]);
}

const UNMOVED: ReadonlyMap<string, Point> = new Map();

/** Where the designer has put a view's cards. */
export function usePositions(view: string): ReadonlyMap<string, Point> {
  return useStore(useProject().document, ({ sidecar }) => sidecar.layout.get(view) ?? UNMOVED);
}
