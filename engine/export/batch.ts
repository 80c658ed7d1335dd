import { Additions } from './sharpee/additions';
import type { Finding } from './sharpee/rule';
import { declarationOf } from '../compiler/syntax/tree';
import type { Change, Edit } from '../compiler/text/change';
import { textOf } from '../compiler/text/sources';
import { encloses, type Span } from '../compiler/text/span';
import { type Conversion, outermost } from './conversion';

const FREE = 0;
/** New lines go in here, and more may. */
const SHARED = 1;
const TAKEN = 2;

/** As many repairs as can be made in one change, because no two touch the same text. */
export class Batch {
  readonly findings: Finding[] = [];
  private readonly edits: Edit[] = [];
  private readonly additions: Additions;
  /** For each file, an even cell for each place between characters and an odd one for each character. */
  private readonly claims = new Map<string, Uint8Array>();

  constructor(private readonly conversion: Conversion) {
    this.additions = new Additions(conversion, (key, ask, guess) => conversion.ask(key, ask, guess));
  }

  get change(): Change {
    return [...this.edits, ...this.additions.change];
  }

  /** Takes in a finding's repair, unless it has to wait for another or would edit outside `within`. */
  offer(finding: Finding, within?: Span): boolean {
    const added = this.additions.count;
    const change = outermost(finding.repair?.change(this.additions) ?? []);
    const claims = change.map((edit) => this.claimOf(edit));
    const isIdle = change.length === 0 && this.additions.count === added;
    const strays = within && change.some((edit) => !encloses(within, edit));
    const clashes = claims.some(({ cells, as }) => cells.some((cell) => cell !== FREE && cell + as > 2 * SHARED));
    if (isIdle || clashes || strays) {
      this.additions.rewind(added);
      return false;
    }
    for (const { cells, as } of claims) cells.fill(as);
    for (const edit of change) this.edits.push(edit);
    this.findings.push(finding);
    return true;
  }

  /**
   * Takes in one more rule's repairs, and says whether all went in. Each rule works its own out without the others', so
   * each must leave play unchanged, and edit only its own declaration, which no other rule has edited.
   */
  join(findings: readonly Finding[]): boolean {
    if (findings.length === 0) return true;
    const edited = new Set(this.findings.map(({ node }) => declarationOf(node)));
    if (findings.some(({ node, repair }) => repair?.cost || edited.has(declarationOf(node)))) return false;
    return findings.every((finding) => this.offer(finding, declarationOf(finding.node).span));
  }

  private claimOf({ file, start, end, text }: Edit): { cells: Uint8Array; as: number } {
    const all = this.claims.get(file) ?? new Uint8Array(2 * textOf(this.conversion.sources, file).length + 2);
    this.claims.set(file, all);
    if (start < end) return { cells: all.subarray(2 * start + 1, 2 * end), as: TAKEN };
    if (/^\n|\n$/.test(text)) return { cells: all.subarray(2 * start, 2 * start + 1), as: SHARED };
    return { cells: all.subarray(Math.max(0, 2 * start - 1), 2 * start + 2), as: TAKEN };
  }
}
