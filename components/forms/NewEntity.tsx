import type { JSX } from 'react';
import type { Direction, Kind } from '../../engine/language/words';
import type { PlainOutcome } from '../../engine/service/protocol';
import type { NodeRef } from '../../engine/service/references';
import { NameDialog } from '../shell/FormDialog';
import { useProject } from '../studio/context';
import { useQuery } from '../studio/query';

export interface EntityRequest {
  readonly kind: Kind;
  /** The one in view is the selected room or container, or else the room being played. */
  readonly holder?: NodeRef | 'in view';
  /** For a room: the room and direction that lead to it. */
  readonly from?: { readonly room: NodeRef; readonly direction: Direction };
}

export default function NewEntity({ kind, holder, from }: EntityRequest): JSX.Element {
  const { story, drafts } = useProject();
  const shown = useQuery('holderFor', { holder });
  async function holderNow(): Promise<NodeRef | undefined> {
    if (holder !== 'in view') return holder;
    await drafts.flush();
    return (await story.ask('holderFor', { holder }))?.node;
  }
  const add = async (name: string): Promise<PlainOutcome> =>
    story.attempt({ gesture: 'addEntity', name, kind, from, holder: await holderNow() });
  const about = from ? `To the ${from.direction}.` : shown && `In ${shown.name}.`;
  return <NameDialog title={`New ${kind}`} about={about} verb="Add" onSubmit={add} />;
}
