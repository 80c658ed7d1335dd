import { termsOf } from '../../compiler/analysis/entity-names';
import { insertChild } from '../../compiler/syntax/placing';
import type { Node } from '../../compiler/syntax/tree';
import { insert, replace } from '../../compiler/text/change';
import { withArticle } from '../../compiler/text/wording';
import type { Kind } from '../../language/words';
import { gesture } from '../drafting';
import { blockOf } from '../entities';
import type { Gesture } from '../gesture';
import { removeWithDependents } from '../removal';

export interface KindSetting {
  readonly entity: Node;
  readonly kind: Kind;
}

/** Before Chord 4.1, a plain thing is one with no kind. */
export const setKind: Gesture<KindSetting> = gesture((draft, { entity, kind }) => {
  if (blockOf(draft.model, entity).entity.kind === kind) return 'Change the kind';
  const terms = termsOf(entity);
  const [first] = terms;
  const old = terms.find(({ form }) => form === 'kind');
  const written = withArticle(kind);
  if (kind === 'thing' && draft.dialect < '4.1') removeWithDependents(draft, old ? [old] : []);
  else if (old) draft.apply([replace(old.head, written)]);
  else if (first) draft.apply([insert(first.head.file, first.head.start, `${written}, `)]);
  else draft.apply([insertChild(draft, entity, { form: 'composition', holes: { terms: [written] } })]);
  return 'Change the kind';
});
