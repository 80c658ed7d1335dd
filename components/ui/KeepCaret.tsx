import { Component, type ReactNode, type RefObject } from 'react';
import { mergeTexts } from '../../engine/editing/merge-text';

interface Props {
  readonly field: RefObject<HTMLTextAreaElement | null>;
  /** What the field is about to hold. */
  readonly value: string;
  readonly children: ReactNode;
}

type Selection = Parameters<HTMLTextAreaElement['setSelectionRange']>;

/**
 * Keeps the caret among its own words when someone else's arrive, since a new value sends it to the end. It is a class
 * because no hook runs just before the page changes.
 */
export class KeepCaret extends Component<Props> {
  override getSnapshotBeforeUpdate(): Selection | null {
    const [field, { value }] = [this.props.field.current, this.props];
    if (!field || field !== document.activeElement || field.value === value) return null;
    const { follow } = mergeTexts(field.value, field.value, value);
    return [follow(field.selectionStart), follow(field.selectionEnd), field.selectionDirection];
  }

  override componentDidUpdate(_props: Props, _state: unknown, selection: Selection | null): void {
    if (selection) this.props.field.current?.setSelectionRange(...selection);
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
