import * as v from 'valibot';
import {
  asTreeReading,
  canonicalJson,
  CardSchema,
  parseVersioned,
  type TestCard,
  type TestTree,
  type TreeReading,
  Unreadable,
} from './tree';

const FOLDER_VERSION = 3;

const SegmentSchema = v.looseObject({
  id: v.string(),
  parent: v.optional(v.string()),
  ordinal: v.optional(v.number()),
  cards: v.array(CardSchema),
});

/** The first card of a segment carries the segment's own fields here, so that they are written back. */
const SEGMENT = 'segment';

/** Chord 4's folder: `manifest.json` and a file for each segment, by file name. */
export function readTreeFolder(files: ReadonlyMap<string, string>): TreeReading {
  return asTreeReading(() => {
    const manifest = parseVersioned(
      v.looseObject({ version: v.number(), story: v.string(), seed: v.number() }),
      files.get('manifest.json') ?? '',
      FOLDER_VERSION,
    );
    const segments = [...files]
      .filter(([name]) => name !== 'manifest.json' && name.endsWith('.json'))
      .map(([, text]) => parseVersioned(SegmentSchema, text, FOLDER_VERSION));
    const used = new Set<unknown>();
    const lineFrom = (segment: (typeof segments)[number]): TestCard[] => {
      const { cards, parent: _parent, ordinal: _ordinal, ...own } = segment;
      if (cards.length === 0 || used.has(segment))
        throw new Unreadable(`has a segment “${segment.id}” that is empty or its own ancestor`);
      used.add(segment);
      const children = segments
        .filter(({ parent }) => parent === segment.id)
        .sort((a, b) => (a.ordinal ?? 0) - (b.ordinal ?? 0));
      const branches = children.flatMap((child) =>
        child.ordinal ? [{ branch: child.ordinal, cards: lineFrom(child) }] : [],
      );
      const onward = children.find(({ ordinal }) => !ordinal);
      return [
        ...cards.map((card, at) => ({
          ...card,
          ...(at === 0 && { [SEGMENT]: own }),
          ...(at === cards.length - 1 && branches.length > 0 && { branches }),
        })),
        ...(onward ? lineFrom(onward) : []),
      ];
    };
    const root = segments.find(({ parent }) => parent === undefined);
    const cards = root ? lineFrom(root) : [];
    const stray = segments.find((segment) => !used.has(segment));
    if (stray) throw new Unreadable(`has a segment “${stray.id}” that grows from nothing`);
    return { ...manifest, cards };
  });
}

export function writeTreeFolder({ cards: root, ...manifest }: TestTree): Map<string, string> {
  const files = new Map([['manifest.json', canonicalJson({ ...manifest, version: FOLDER_VERSION })]]);
  const taken = new Set(JSON.stringify(root).match(/(?<="id":")[a-z0-9]{8}(?=")/g));
  let count = 0;
  const newId = (): string => {
    const id = `f${(++count).toString(36).padStart(7, '0')}`;
    return taken.has(id) ? newId() : id;
  };
  const write = (line: readonly TestCard[], parent?: string, ordinal?: number): void => {
    if (line.length === 0) return;
    const end = line.findIndex(({ branches }) => branches?.length) + 1 || line.length;
    const own = line[0]?.[SEGMENT] as { id?: string } | undefined;
    const id = own?.id && /^[a-z0-9]{8}$/.test(own.id) ? own.id : newId();
    const cards = line
      .slice(0, end)
      .map(({ branches: _branches, [SEGMENT]: _segment, ...card }) => ({ id: card.id ?? newId(), ...card }));
    files.set(`${id}.json`, canonicalJson({ ...own, id, parent, ordinal, cards }));
    write(line.slice(end), id, 0);
    for (const branch of line[end - 1]?.branches ?? []) write(branch.cards, id, branch.branch);
  };
  write(root);
  return files;
}
