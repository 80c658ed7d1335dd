import { Additions } from './sharpee/additions';
import type { Finding } from './sharpee/rule';
import { declarationOf, type Node } from '../compiler/syntax/tree';
import type { Change, Edit } from '../compiler/text/change';
import { encloses, type Span } from '../compiler/text/span';
import { Claims, deepestFirst } from './claims';
import { type Conversion, outermost } from './conversion';

/** As many repairs as can be made in one change, because no two touch the same text. */
export class Batch {
  readonly findings: Finding[] = [];
  private readonly edits: Edit[] = [];
  private readonly additions: Additions;
  private readonly claims: Claims;

  constructor(conversion: Conversion) {
    this.additions = new Additions(conversion, (key, ask, guess) => conversion.ask(key, ask, guess));
    this.claims = new Claims(conversion.sources);
  }

  get change(): Change {
    return [...deepestFirst(this.edits), ...this.additions.change];
  }

  /** Takes in a finding's repair, unless it has to wait for another or would edit outside `within`. */
  offer(finding: Finding, within?: Span): boolean {
    const added = this.additions.count;
    const change = outermost(finding.repair?.change(this.additions) ?? []);
    const isIdle = change.length === 0 && this.additions.count === added;
    const strays = within && change.some((edit) => !encloses(within, edit));
    if (isIdle || strays || !this.claims.take(change)) {
      this.additions.rewind(added);
      return false;
    }
    for (const edit of change) this.edits.push(edit);
    this.findings.push(finding);
    return true;
  }

  /**
   * Takes in one more rule's repairs, and says whether all went in. Each rule works its own out without the others', so
   * each must leave play unchanged, and edit only its own declaration: if another rule edits that, only its own
   * line, which has none under it.
   */
  join(findings: readonly Finding[]): boolean {
    if (findings.length === 0) return true;
    const edited = new Set(this.findings.map(({ node }) => declarationOf(node)));
    const isShared = (node: Node): boolean => edited.has(declarationOf(node));
    if (findings.some(({ node, repair }) => repair?.cost || (isShared(node) && node.children.length > 0))) return false;
    return findings.every((one) => this.offer(one, isShared(one.node) ? one.node.head : declarationOf(one.node).span));
  }
}
