import { Component, type ContextType, type ReactNode, Suspense } from 'react';
import { ProjectContext } from '../studio/context';
import { Button, Empty } from './parts';

interface Props {
  readonly name: string;
  readonly children: ReactNode;
}

/** Keeps a panel's failure to itself, and tries it again after the next edit. */
export class Guarded extends Component<Props, { error: Error | undefined }> {
  static override contextType: typeof ProjectContext = ProjectContext;
  declare context: ContextType<typeof ProjectContext>;
  override state: { error: Error | undefined } = { error: undefined };
  private unsubscribe: (() => void) | undefined;

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override componentDidCatch(error: Error): void {
    console.error(`Panel failed: ${this.props.name}: ${error.stack}`);
  }

  override componentDidMount(): void {
    this.unsubscribe = this.context?.document.subscribe(() => this.state.error && this.setState({ error: undefined }));
  }

  override componentWillUnmount(): void {
    this.unsubscribe?.();
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error)
      return <Suspense fallback={<div className="empty muted">Loading…</div>}>{this.props.children}</Suspense>;
    return (
      <div role="alert" style={{ height: '100%' }}>
        <Empty
          title={`${this.props.name} could not be drawn`}
          action={<Button onClick={() => this.setState({ error: undefined })}>Try again</Button>}
        >
          Your work is safe, and is still being saved. {error.message}
        </Empty>
      </div>
    );
  }
}
