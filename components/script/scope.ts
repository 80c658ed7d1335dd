/** What the Script view was showing when a dialog was opened from it. */
export interface Scope {
  /** Of the rows, in their order. Left out, it is every row. */
  readonly keys?: readonly string[];
  readonly locale?: string;
}
