import * as monaco from 'monaco-editor/editor';
import { type Node } from '../../engine/compiler/syntax/tree';
import type { Position, Span } from '../../engine/compiler/text/span';
import { useDocument } from '../../src/studio/document';
import { fileOf, modelFor, rangeOf } from './models';

/** Between Monaco's places and the story's. */

export type Model = monaco.editor.ITextModel;
export const positionIn = (model: Model, at: monaco.IPosition): Position => ({
  file: fileOf(model),
  offset: model.getOffsetAt(at),
});
export const locationOf = (span: Span): monaco.languages.Location => ({
  uri: modelFor(span.file).uri,
  range: rangeOf(span),
});
export const nodesOf = (model: Model): readonly Node[] =>
  useDocument.getState().compilation.model.trees.get(fileOf(model))?.nodes ?? [];
