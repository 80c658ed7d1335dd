import { opening } from '../../actions/opening';
import type { Model } from '../../compiler/analysis/model';
import { holdersOf } from '../../compiler/analysis/starting-places';
import { symbolOf } from '../../compiler/analysis/symbols';
import { definiteName, type Entity } from '../../compiler/program/entity';
import type { NodeSpec } from '../../compiler/syntax/print';
import { hasRole, isCondition } from '../../compiler/syntax/tree';
import { capitalize, keyFrom } from '../../compiler/text/names';
import { freeName, writtenName } from '../../editing/names';
import { startsLocked } from '../world/marks';
import { skeleton } from './gaps';
import type { NamedEntity } from './searching';
import { type Offer, PLAYER } from './tests';

/** A key that can be picked up makes the step needless. It leaves play, unless that would undo another puzzle. */
function withholding(model: Model, key: Entity | undefined, isHandedOver: boolean): Pick<Offer, 'before' | 'notice'> {
  const { entities, player } = model.draft;
  const holders = key ? holdersOf(model, entities.indexOf(key)) : [];
  const [holder, thing] = [entities[holders[0] ?? -1], model.sites[key?.site ?? -1]];
  if (!key || !holder || !thing || holders.some((id) => id !== player && entities[id]?.kind === 'person')) return {};
  const name = capitalize(writtenName(key));
  const relation = holder.kind === 'supporter' ? 'on' : 'in';
  const place = `${holders[0] === player ? 'with' : relation} ${definiteName(holder)}`;
  const isUsed =
    key.traits.concealed !== undefined ||
    key.rules.length + key.storyTraits.length > 0 ||
    symbolOf(model, thing)?.references.some(({ node }) => isCondition(node) || hasRole(node, 'write'));
  if (!isHandedOver || isUsed || holder.kind !== 'room')
    return { notice: `${name} still starts ${place}, so the player may get through without this step.` };
  return {
    before: [{ gesture: 'placeThing', thing }],
    notice: `${name} no longer lies ${place}: it is out of play until this step hands it over.`,
  };
}

/** A step that opens a door. Before Chord 4.1 no statement can, so the door is barred until then, or its key is handed over. */
export function doorOffers(model: Model, { entity, node, written }: NamedEntity): Offer[] {
  if (entity.kind !== 'door') return [];
  const offer = { label: `Open ${written}`, keywords: 'door unlock unbar let through' };
  const change = (state: string): NodeSpec => ({ form: 'change', holes: { target: written, state } });
  const key = model.draft.entities[entity.traits.lockable?.key ?? -1];
  if (model.dialect >= '4.1')
    return startsLocked(entity)
      ? [{ ...offer, ...withholding(model, key, false), spec: change('unlocked') }]
      : [{ ...offer, spec: change('open') }];
  if (startsLocked(entity))
    return key
      ? [
          {
            ...offer,
            ...withholding(model, key, true),
            detail: `Gives the player its key, ${writtenName(key)}.`,
            spec: { form: 'move', holes: { thing: writtenName(key), place: PLAYER } },
          },
        ]
      : [];
  const [states] = entity.states;
  if (states) return states.names[0] === BARRED && states.names[1] ? [{ ...offer, spec: change(states.names[1]) }] : [];
  const phrase = freeName(model, 'phrase', keyFrom(`${entity.name} barred`));
  const condition: NodeSpec = { form: 'is', holes: { subject: written, value: BARRED } };
  const rule = skeleton(model.dialect, 'clause', { action: opening.name, phase: 'on' }, [
    { form: 'refuse-when', holes: { condition, phrase } },
  ]);
  return [
    {
      ...offer,
      detail: 'It stays barred until then.',
      spec: change(FREE),
      before: [
        { gesture: 'setList', owner: node, form: 'states', items: [BARRED, FREE] },
        {
          gesture: 'addLine',
          spec: { form: 'define-phrase', holes: { key: phrase } },
          text: `${capitalize(written)} is barred.`,
        },
        { gesture: 'addLine', parent: node, spec: rule },
      ],
      notice: `${capitalize(written)} is now barred, and can be opened once this step has run.`,
    },
  ];
}

const [BARRED, FREE] = ['barred', 'passable'];
