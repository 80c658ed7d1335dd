import { inRange } from '../language/dialect';
import { FORMS } from '../language/forms';
import { isStockTrait, STOCK_TRAITS } from '../language/traits';
import { holesOf, insertChild, insertTopText, removeLines, setHoles } from '../syntax/placing';
import { printHead } from '../syntax/print';
import { exitRows, namesInGroup } from '../syntax/room-groups';
import { childOf, childrenOf, closest, holeItems, holeText, type Node } from '../syntax/tree';
import { type Change, replace } from '../text/change';
import { isError } from '../text/diagnostic';
import { covers } from '../text/span';
import { type Conversion, outermost } from './conversion';
import { compositionsOf, rewriteTerms, termsOn } from './raise-entities';

/** From Chord 3.6 or 4 down to 3.3. */

export function expandRoomGroups(conversion: Conversion): void {
  conversion.apply(
    conversion.find('create').flatMap((region): Change => {
      const blocks = childrenOf(region, 'room-group').flatMap((group) =>
        namesInGroup(group).map((name) => [
          `create ${name}`,
          '  a room',
          `  in ${holeText(region, 'name')}`,
          ...exitRows(region, name).map(
            (row) => `  exits${conversion.text(row).slice(conversion.text(row.holes.room!).length)}`,
          ),
          ...(group.children[0]?.form === 'prose' ? [''] : []),
          ...conversion.linesOf(group).slice(1),
        ]),
      );
      return [
        ...childrenOf(region, 'room-group', 'exit-table').map((node) => removeLines(conversion, node)),
        ...blocks.map((block) => insertTopText(conversion, conversion.indented(block), region)),
      ];
    }),
  );
}

export function expandShorthand(conversion: Conversion): void {
  const rewriteLines = (node: Node, lines: readonly string[]): Change => [
    removeLines(conversion, node),
    conversion.addAfter(node, lines),
  ];
  conversion.apply(
    conversion.find('create', 'exits', 'clause').flatMap((node): Change => {
      const { terms, exits, others, action } = node.holes;
      if (terms)
        return [
          replace(
            { ...node.head, start: node.holes.name!.span.end },
            `\n${conversion.indented([`  ${conversion.text(terms)}`])}`,
          ),
        ];
      if (exits) {
        const tail = node.holes.oneWay ? ', one-way' : '';
        return rewriteLines(
          node,
          holeItems(node, 'exits').map((exit) => conversion.text(exit) + tail),
        );
      }
      if (!others) return [];
      const body = conversion.linesOf(node).slice(1);
      // A phrase's text is given once, and the later copies only name it.
      const texts = new Set(
        conversion
          .find('prose')
          .filter((prose) => closest(prose, 'clause') === node)
          .flatMap((prose) =>
            conversion
              .text(prose)
              .split('\n')
              .map((line) => line.trim()),
          ),
      );
      const again = body.filter((line) => !texts.has(line.trim()));
      const heads = [action!, ...holeItems(node, 'others')].map((verb) =>
        printHead(
          { form: 'clause', holes: { ...holesOf(conversion, node), action: verb.text, others: undefined } },
          '4.1',
        ),
      );
      return rewriteLines(
        node,
        heads.flatMap((head, at) => ['', head, ...(at === 0 ? body : again)]),
      );
    }),
  );
}

/** Regions list their rooms, a plain thing has no kind, and capacity is a setting. */
export function lowerEntities(conversion: Conversion): void {
  const all = conversion.entities();
  const { entities } = conversion.model.draft;
  conversion.apply(
    all.flatMap(([entity, block]): Change => {
      const holds = childOf(block, 'capacity');
      const setting = holds && ` with ${entity.kind === 'supporter' ? 'capacity' : 'max items'} ${entity.capacity}`;
      const members = all.flatMap(([other, node]) =>
        entities[other.region?.entity ?? -1] === entity && childOf(node, 'placement') ? holeText(node, 'name')! : [],
      );
      const gone = [...childrenOf(block, 'capacity'), ...(entity.region ? childrenOf(block, 'placement') : [])];
      return [
        ...compositionsOf(block).map((line) =>
          rewriteTerms(
            conversion,
            line,
            termsOn(line).flatMap((term) =>
              holeText(term, 'kind') === 'thing'
                ? []
                : conversion.text(term) + ((term.form === 'kind' && setting) || ''),
            ),
          ),
        ),
        ...(members.length > 0 ? [insertChild(conversion, block, { form: 'containing', holes: { members } })] : []),
        ...gone.map((line) => removeLines(conversion, line)),
      ];
    }),
  );
}

export function lowerStatements(conversion: Conversion): void {
  conversion.apply(
    conversion.find('at-turn', 'emit', 'is').flatMap((node): Change => {
      const { turn, event, subject, not, value } = node.holes;
      if (turn) return [replace(turn.span, String(Number(turn.text) + 1))];
      if (subject?.text === 'the story' && value) return [replace(node.span, `${not ? 'not ' : ''}${value.text}`)];
      const next = event && node.parent?.children[node.parent.children.indexOf(node) + 1];
      const isEcho = next?.form === 'phrase' && holeText(next, 'phrase') === event!.text && next.children.length === 0;
      return isEcho ? [removeLines(conversion, next)] : [];
    }),
  );
}

/** The person who is first given the role becomes the player, and rules name no actor. */
export function uncastPlayer(conversion: Conversion): void {
  const { draft, sites, references, declared } = conversion.model;
  const block = sites[draft.entities[draft.player]!.site];
  const starts = conversion.find('start-block');
  const change = conversion.find('clause').flatMap((clause): Change => {
    if (holeText(clause, 'actor') !== 'the player' || clause.holes.second) return [];
    return [
      replace(
        clause.head,
        printHead({ form: 'clause', holes: { ...holesOf(conversion, clause), actor: undefined } }, '3.3'),
      ),
    ];
  });
  for (const line of starts.flatMap(({ children }) => children))
    if (line.form !== 'change-player' && line.form !== 'comment')
      conversion.note('lost', `Chord 3.3 has no start block, so ${conversion.cite(line)} is dropped.`);
  change.push(...starts.map((start) => removeLines(conversion, start)));
  if (block?.form === 'create') {
    const symbol = declared.get(block)![0];
    const isRole = (term: Node): boolean =>
      term.form === 'kind' || /^(playable|proper)$/.test(holeText(term, 'trait') ?? '');
    change.push(
      replace(block.holes.name!.span, 'the player'),
      ...references
        .filter((found) => found.symbol === symbol)
        .map(({ span }) => {
          const before = conversion.text({ span: { ...span, start: Math.max(0, span.start - 4), end: span.start } });
          return replace(span, /^the $/i.test(before) ? 'player' : 'the player');
        }),
      ...compositionsOf(block).map((line) =>
        rewriteTerms(
          conversion,
          line,
          termsOn(line).flatMap((term) => (isRole(term) ? [] : conversion.text(term))),
        ),
      ),
    );
  }
  conversion.apply(outermost(change));
}

function isTooNew(node: Node): boolean {
  const trait = holeText(node, 'trait') ?? '';
  const ranges = [
    FORMS[node.form],
    node.spelledFor,
    node.form === 'trait-use' && isStockTrait(trait) ? STOCK_TRAITS[trait] : undefined,
  ];
  return (
    ranges.some((range) => range && !inRange('3.3', range)) ||
    holeText(node, 'extension') === 'chapters' ||
    (node.form === 'exit' && (node.holes.while !== undefined || /^(in|out)$/.test(holeText(node, 'direction')!)))
  );
}

function drop(conversion: Conversion, node: Node, reason: string): Change[number] {
  let line = node;
  while (line.inline && !['composition', 'create'].includes(line.parent!.form)) line = line.parent!;
  conversion.note('lost', `${conversion.cite(line)} is dropped: ${reason}`);
  if (!line.inline) return removeLines(conversion, line);
  const others = termsOn(line.parent!).filter((term) => term !== line);
  return rewriteTerms(
    conversion,
    line.parent!,
    others.map((term) => conversion.text(term)),
  );
}

const MOST_ROUNDS = 12;

/** Drops what 3.3 cannot say, and then whatever lines depended on it. Each is listed. */
export function dropTheRest(conversion: Conversion): void {
  conversion.apply(
    conversion.find('exit', 'placement').flatMap((line): Change => {
      const { oneWay, also, holder } = line.holes;
      if (oneWay) conversion.note('differs', `${conversion.cite(line)} can be walked both ways in 3.3.`);
      if (also)
        conversion.note('lost', `Chord 3.3 has no backdrops, so ${conversion.cite(line)} keeps only its first room.`);
      return oneWay
        ? setHoles(conversion, line, { oneWay: '' })
        : also
          ? [replace({ ...line.head, start: holder!.span.end }, '')]
          : [];
    }),
  );
  const isStoryTrait = (node: Node): boolean =>
    conversion.model.draft.traits.some(({ name }) => name === holeText(node, 'trait'));
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const nodes = conversion.find();
    const isInDropped = ({ parent }: Node): boolean =>
      parent !== undefined && (isTooNew(parent) || isInDropped(parent));
    const tooNew = nodes.filter((node) => isTooNew(node) && !isStoryTrait(node) && !isInDropped(node));
    const broken = conversion.story.diagnostics
      .filter(isError)
      .flatMap(
        ({ span }) =>
          nodes.findLast(
            ({ head, inline, parent }) => parent && !inline && covers(head, { file: span.file, offset: span.start }),
          ) ?? [],
      );
    const change =
      tooNew.length > 0
        ? tooNew
            .filter(
              (node, at) =>
                tooNew.findIndex((other) => other.inline && other.parent === node.parent) === at || !node.inline,
            )
            .map((node) => drop(conversion, node, 'Chord 3.3 has no way to say it.'))
        : broken.map((node) => drop(conversion, node, 'it depends on something that Chord 3.3 lacks.'));
    if (change.length === 0) return;
    conversion.apply(outermost(change));
  }
}
