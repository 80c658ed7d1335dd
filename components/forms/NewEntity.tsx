import type { JSX } from 'react';
import type { Kind } from '../../engine/language/words';
import type { PlainOutcome } from '../../engine/service/protocol';
import type { NodeRef } from '../../engine/service/references';
import { NameDialog } from '../shell/FormDialog';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';

export interface EntityRequest {
  readonly kind: Kind;
  /** The one in view is the selected room or container, or else the room being played. */
  readonly holder?: NodeRef | 'in view';
}

export default function NewEntity({ kind, holder }: EntityRequest): JSX.Element {
  const { story, drafts } = useProject();
  const shown = useQuery('holderFor', { holder });
  async function holderNow(): Promise<NodeRef | undefined> {
    if (holder !== 'in view') return holder;
    await drafts.flush();
    return (await story.ask('holderFor', { holder }))?.node;
  }
  const add = async (name: string): Promise<PlainOutcome> =>
    story.attempt({ gesture: 'addEntity', name, kind, holder: await holderNow() });
  return <NameDialog title={`New ${kind}`} about={shown && `In ${shown.name}.`} verb="Add" onSubmit={add} />;
}
