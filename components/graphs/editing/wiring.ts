import { isRefusal } from '../../../engine/editing/gesture';
import type { Point } from '../../../engine/graphs/world/layout/frames';
import type { Answer } from '../../../engine/service/protocol';
import type { CanvasHandle } from '../canvas/context';
import { portId } from '../canvas/ports';
import { carryOut } from './acting';
import { showCircle } from './circle';
import { drawnItems, itemOf, itemsAt, planFor, portOn, sourceOf } from './items';

/** The drag of a wire. Each of these starts one, and gives the way to let go. */

type Offers = Answer<'joinOffers'>;
type LetGo = (at: Point) => void;

function drag(canvas: CanvasHandle, asked: Promise<Offers | undefined>, onEmptyGround?: LetGo): LetGo {
  const { store, project } = canvas;
  const dragging = new AbortController();
  const tried = new Set<string>();
  store.setState({ offers: new Map() });
  void asked.then((offers) => dragging.signal.aborted || store.setState({ offers: offers ?? new Map() }));

  /** Only working a gesture out shows whether the story will take it, so that waits until the wire is over an item. */
  async function tryOut(id: string): Promise<void> {
    const { meaning } = store.getState().offers?.get(id) ?? {};
    if (meaning?.kind !== 'perform' || tried.size === tried.add(id).size) return;
    const outcome = await project.story.preview(meaning.intent);
    if (!isRefusal(outcome) || dragging.signal.aborted) return;
    store.setState(({ offers }) => ({
      offers: new Map(offers).set(id, { says: '', meaning: { kind: 'refuse', reason: outcome.refused } }),
    }));
  }

  const onMove = ({ clientX: x, clientY: y }: PointerEvent): void => {
    const under = itemsAt({ x, y });
    const over = under.find((id) => store.getState().offers?.has(id)) ?? under[0];
    store.setState({ over });
    showCircle(canvas, store.getState().offers?.get(over ?? '')?.meaning);
    if (over !== undefined) void tryOut(over);
  };
  addEventListener('pointermove', onMove, { signal: dragging.signal });

  return (at) => {
    dragging.abort();
    const under = itemsAt(at);
    const isOnCanvas = canvas.now.element?.contains(document.elementFromPoint(at.x, at.y));
    const isOnCard = canvas.now.drawing.cards.some(({ id }) => under.includes(id));
    const known = store.getState().offers;
    store.setState({ offers: undefined, over: undefined });
    // The search opens at once, so that no key is lost while the story service answers.
    const isOnLabel = document.elementFromPoint(at.x, at.y)?.closest('.wire-label');
    if (!isOnCard && !isOnLabel && !under.some((id) => known?.has(id)))
      return isOnCanvas ? onEmptyGround?.(at) : undefined;
    void asked.then((offers) => {
      const [offer] = under.flatMap((id) => offers?.get(id) ?? []);
      return offer && carryOut(canvas, offer.meaning, { at });
    });
  };
}

export function dragFromPort(canvas: CanvasHandle, card: string | null, handle: string | null): LetGo | undefined {
  const port = portOn(canvas, card, handle);
  const from = port && sourceOf(canvas, port);
  if (!from) return undefined;
  const selector = `[data-nodeid="${CSS.escape(card ?? '')}"][data-handleid="${CSS.escape(handle ?? '')}"]`;
  const opener = canvas.now.element?.querySelector<HTMLElement>(selector) ?? undefined;
  return drag(
    canvas,
    canvas.project.story.ask('joinOffers', { from, items: drawnItems(canvas), plan: planFor(canvas) }),
    (at) => {
      const { x = at.x, y = at.y, width = 0, height = 0 } = opener?.getBoundingClientRect() ?? {};
      canvas.store.setState({ search: { prompt: from, at, opener, from: { x: x + width / 2, y: y + height / 2 } } });
    },
  );
}

export function dragWireEnd(canvas: CanvasHandle, id: string, moved: 'from' | 'to'): LetGo | undefined {
  const { cards, wires } = canvas.now.drawing;
  const found = wires.find((wire) => wire.id === id);
  if (!found) return undefined;
  const wire = { ...itemOf(canvas, id), cut: found.cut };
  const own = portOn(canvas, found.from, portId('out', found.fromRow));
  const starts = cards.flatMap((card) => [card, ...card.rows]).flatMap((item) => (item.out?.control ? item : []));
  const ways =
    moved === 'from' && canvas.view !== 'world'
      ? starts.map(({ id: item, out: port }) => ({
          id: item,
          wire,
          moved,
          from: sourceOf(canvas, { item, port }),
          to: itemOf(canvas, found.toRow ?? found.to),
        }))
      : drawnItems(canvas).map((to) => ({ id: to.id, wire, moved, from: own && sourceOf(canvas, own), to }));
  return drag(canvas, canvas.project.story.ask('rewiringOffers', { ways }));
}
