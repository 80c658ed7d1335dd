import { Fragment, type JSX, type ReactNode, useState } from 'react';
import type { NodeRef } from '../../../engine/service/references';
import type { Revisions } from '../../../src/studio/story/revisions';
import { useProject } from '../../studio/context';

/** They need only overlap, since what is typed at either end of a line falls outside the older reference. */
function isSameLine(revisions: Revisions, older: NodeRef, newer: NodeRef): boolean {
  if (older.form !== newer.form || older.groupedRoom !== newer.groupedRoom) return false;
  const [a, b] = [revisions.follow(older), revisions.follow(newer)];
  return a !== undefined && a.file === b?.file && a.start < b.end && b.start < a.end;
}

/** Keeps its fields through edits of one line, and mounts them afresh for another, so that no typing carries over. */
export function PerLine({ node, children }: { readonly node: NodeRef; readonly children: ReactNode }): JSX.Element {
  const { revisions } = useProject();
  const [shown, setShown] = useState({ node, key: 0 });
  if (node !== shown.node) setShown({ node, key: shown.key + (isSameLine(revisions, shown.node, node) ? 0 : 1) });
  return <Fragment key={shown.key}>{children}</Fragment>;
}
