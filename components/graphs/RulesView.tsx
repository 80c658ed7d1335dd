import { ChevronLeft } from 'lucide-react';
import { type JSX, useCallback, useState } from 'react';
import type { Compilation } from '../../engine/compiler/compilation';
import { canHold, moveLine } from '../../engine/editing/lines';
import { addTerm } from '../../engine/editing/world';
import { idOf, ownerName } from '../../engine/graphs/naming';
import { overviewBoard } from '../../engine/graphs/rules/overview';
import { isRuleOwner, rulesBoard } from '../../engine/graphs/rules/board';
import { declarationOf, holeText, isStatement, type Node } from '../../engine/compiler/syntax/tree';
import { useStory } from '../../src/studio/document';
import { performSoon } from '../../src/studio/edit';
import { clearSelection, select, useSelectedNode } from '../../src/studio/selection';
import { ADDITIONS } from '../forms/additions';
import { addInside, compose } from '../forms/compose';
import { Menu } from '../ui/Menu';
import { Button, Empty } from '../ui/parts';
import { AddButtons } from './AddButtons';
import { useBoard } from './boards';
import { Canvas } from './canvas/Canvas';

/** Where a line goes to come just after `node`, or first inside it if it is a trigger or a branch. */
function placeAfter(node: Node, isBranch: boolean): { parent: Node; index: number | undefined } {
  return isStatement(node) && !isBranch
    ? { parent: node.parent!, index: node.parent!.children.indexOf(node) + 1 || undefined }
    : { parent: node, index: undefined };
}

function ownerIn({ model }: Compilation, id: string | undefined): Node | undefined {
  return id === undefined
    ? undefined
    : model.declarations.find((node) => isRuleOwner(node) && idOf(model, node) === id);
}

export default function RulesView(): JSX.Element {
  const [story, selected] = [useStory(), useSelectedNode()];
  const { model } = story;
  const chosen = selected && isRuleOwner(declarationOf(selected)) ? idOf(model, declarationOf(selected)) : undefined;
  // The owner stays in view when a click on the background clears the selection.
  const [kept, setKept] = useState(chosen);
  if (chosen && chosen !== kept) setKept(chosen);
  const ownerId = chosen ?? kept;
  const owner = ownerIn(story, ownerId);
  const board = useBoard(
    useCallback(
      (next) => {
        const found = ownerIn(next, ownerId);
        return found ? rulesBoard(next, found) : overviewBoard(next);
      },
      [ownerId],
    ),
  );

  const relate = (from: Node, to: Node): boolean => {
    if (from.form === 'define-trait' && to.form === 'create')
      return performSoon(addTerm, { entity: to, term: holeText(from, 'name')! }, { keepSelection: true });
    if (from.form === 'define-action' && canHold(to, 'clause'))
      compose({ parent: to, forms: ['clause'], holes: { action: holeText(from, 'name'), phase: 'on' } });
    else if (from.form === 'machine-state' && to.form === 'machine-state')
      compose({
        parent: from,
        forms: ['when-action', 'when-condition', 'when-event'],
        holes: { to: holeText(to, 'name') },
      });
    else return false;
    return true;
  };
  const join = (fromId: string, toId: string | undefined): void => {
    const [from, to] = [board.nodes.get(fromId), board.nodes.get(toId ?? '')];
    if (!from || (to && relate(from, to))) return;
    const { parent, index } = placeAfter(from, fromId.endsWith(':branch'));
    if (!to) addInside(parent, index);
    else if (isStatement(to))
      performSoon(moveLine, { node: to, parent, index: index ?? Math.max(0, parent.children.findIndex(isStatement)) });
  };
  const drop = (id: string, targetId: string | undefined): boolean => {
    const [node, target] = [board.nodes.get(id), board.nodes.get(targetId ?? '')];
    if (!node || !target || node === target) return false;
    if (!owner) return relate(node, target);
    const isSibling =
      target.parent !== undefined &&
      canHold(target.parent, node.form) &&
      isStatement(node) === isStatement(target) &&
      !targetId!.endsWith(':branch');
    const at = target.parent?.children.indexOf(target) ?? 0;
    const isEarlier = node.parent === target.parent && node.head.start < target.head.start;
    return performSoon(
      moveLine,
      isSibling ? { node, parent: target.parent!, index: at + (isEarlier ? 1 : 0) } : { node, parent: target },
    );
  };
  const addRule = (): void => {
    if (owner) select(owner, 'rules');
    ADDITIONS.rule();
  };
  const toolbar = (
    <>
      {owner && (
        <Button
          aria-label={`Back to the overview from ${ownerName(story, owner)}`}
          onClick={() => {
            clearSelection();
            setKept(undefined);
          }}
        >
          <ChevronLeft size={14} aria-hidden />
          <strong className="truncate" style={{ maxWidth: 150 }}>
            {ownerName(story, owner)}
          </strong>
        </Button>
      )}
      <Button onClick={addRule}>+ Rule</Button>
      <AddButtons names={['trait', 'action']} />
      <Menu
        groups={[
          (['sequence', 'machine', 'topic table', 'counter'] as const).map((name) => ({
            label: `Add a ${name}`,
            run: ADDITIONS[name],
          })),
        ]}
      >
        <Button>+ More</Button>
      </Menu>
    </>
  );
  return (
    <Canvas
      view="rules"
      subject={owner ? idOf(model, owner) : ''}
      pinned={owner !== undefined}
      board={board}
      toolbar={toolbar}
      onJoin={join}
      onDrop={drop}
      empty={
        <Empty
          title={owner ? `No rules for ${ownerName(story, owner)}` : 'No rules yet'}
          action={
            <Button look="primary" onClick={addRule}>
              Add a first rule
            </Button>
          }
        >
          A rule says what happens when the player does something.
          {!owner && ' Select a thing in the outline to give it one.'}
        </Empty>
      }
    />
  );
}
