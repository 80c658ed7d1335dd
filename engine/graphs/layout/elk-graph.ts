import type { ElkNode } from 'elkjs/lib/elk-api';
import type { Wire } from '../board';
import { type PlacedCard, portHeight } from './wiring';

/** With more cards than this, the placing that gives the straightest wires takes a noticeable time. */
const MOST_STRAIGHTENED = 150;

/**
 * One group of cards, as elk takes it: left to right, with each wire between its own ports. A card is known by its index.
 * Where left to right `isOrder`, cards that nothing joins stand above each other and not side by side.
 */
export function elkGraph(cards: readonly PlacedCard[], wires: readonly Wire[], isOrder = false): ElkNode {
  const byId = new Map(cards.map((card, index) => [card.id, { index, rows: card.rows.map(({ id }) => id) }]));
  const portId = (card: string, side: 'in' | 'out', row = ''): string =>
    `${byId.get(card)?.index} ${side} ${byId.get(card)?.rows.indexOf(row)}`;
  const portsOf = (card: PlacedCard, side: 'in' | 'out'): NonNullable<ElkNode['ports']> => {
    const rows = wires.flatMap((wire) =>
      (side === 'out' ? wire.from : wire.to) === card.id ? [side === 'out' ? wire.fromRow : wire.toRow] : [],
    );
    return [...new Map(rows.map((row) => [portId(card.id, side, row), row])).values()].map((row) => ({
      id: portId(card.id, side, row),
      x: side === 'out' ? card.width : 0,
      y: portHeight(card, row),
      width: 0,
      height: 0,
      layoutOptions: { 'elk.port.side': side === 'out' ? 'EAST' : 'WEST' },
    }));
  };
  const hasLabels = wires.some(({ label }) => label);
  return {
    id: 'group',
    layoutOptions: {
      'elk.algorithm': 'layered',
      'elk.direction': 'RIGHT',
      'elk.padding': '[top=0,left=0,bottom=0,right=0]',
      'elk.edgeRouting': 'POLYLINE',
      'elk.aspectRatio': wires.length > 0 ? '1.6' : '2.4',
      'elk.separateConnectedComponents': String(!isOrder),
      'elk.spacing.nodeNode': isOrder ? '36' : '28',
      'elk.spacing.edgeNode': '18',
      'elk.spacing.edgeEdge': '6',
      'elk.spacing.componentComponent': '32',
      'elk.layered.spacing.nodeNodeBetweenLayers': hasLabels ? '104' : '56',
      'elk.layered.spacing.edgeNodeBetweenLayers': '8',
      'elk.layered.spacing.edgeEdgeBetweenLayers': '0',
      'elk.layered.considerModelOrder.strategy': 'NODES_AND_EDGES',
      'elk.layered.cycleBreaking.strategy': 'DEPTH_FIRST',
      'elk.layered.nodePlacement.strategy': cards.length > MOST_STRAIGHTENED ? 'BRANDES_KOEPF' : 'NETWORK_SIMPLEX',
    },
    children: cards.map((card, index) => ({
      id: String(index),
      width: card.width,
      height: card.height,
      ports: [...portsOf(card, 'in'), ...portsOf(card, 'out')],
      layoutOptions: { 'elk.portConstraints': 'FIXED_POS' },
    })),
    edges: wires.map(({ from, to, fromRow, toRow, isLevel }, index) => ({
      layoutOptions: { 'elk.layered.priority.straightness': isLevel ? '100' : '0' },
      id: `wire ${index}`,
      sources: [portId(from, 'out', fromRow)],
      targets: [portId(to, 'in', toRow)],
    })),
  };
}
