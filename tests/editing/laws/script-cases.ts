import type { Compilation } from '../../../engine/compiler/compilation';
import { slotsById } from '../../../engine/script/worded-slots';
import { PIECES } from './line-cases';
import type { Cases, Places } from './places';

const slotsAt = ({ story }: Places, id: RegExp) =>
  [...slotsById(story.model).values()].filter((slot) => id.test(slot.id));
const reads = (after: Compilation, id: string) => slotsById(after.model).get(id)?.text.split(/\s+/).join(' ');
const typed = ({ pick }: Places) => ['Zed', pick(PIECES), pick(PIECES)].join(' ');
const flowed = (text: string) => text.trim().split(/\s+/).join(' ');

export const SCRIPT_CASES: Cases = {
  rewriteScript: {
    'a description and a phrase at once': (at) => {
      const slots = [at.pick(slotsAt(at, /^description:/)), at.pick(slotsAt(at, /^phrase:[^/]*$/))];
      const edits = slots.map(({ id }) => ({ id, text: typed(at) }));
      const [description, phrase] = slots.map(({ id }) => /:([^#~]*)/.exec(id)![1]);
      return {
        intent: { edits },
        holds: (after) => edits.every(({ id, text }) => reads(after, id) === flowed(text)),
        changes: [`entities/${description}/description/`, `phrases/${phrase}/`],
        rewrites: slots.flatMap(({ home }) => (home.in === 'prose' ? home.nodes.map(({ span }) => span) : [])),
      };
    },
    'a stock reply': (at) => {
      const { id, message } = at.pick(slotsAt(at, /^message:/).filter(({ kind }) => kind === 'stock'));
      const text = typed(at);
      return {
        intent: { edits: [{ id, text }] },
        holds: (after) => reads(after, id) === flowed(text),
        changes: [`messages/${message}/`],
      };
    },
  },
};
