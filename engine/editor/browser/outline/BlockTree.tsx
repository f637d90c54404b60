import { ChevronRight, GripVertical, Plus } from 'lucide-static';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, Tree, TreeItem, TreeItemContent } from 'react-aria-components';
import type { ValuePath } from '../../../model/edits.ts';
import type { OutlineItem } from '../../protocol.ts';
import { keyOf, pathOf } from '../state/address.ts';
import { nameOf, select } from '../state/blocks.ts';
import { useEditor } from '../state/store.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import panel from '../../../ui/panel.module.css';
import { isBlockKey, useDragging } from './dragging.tsx';
import { iconOf } from './icons.ts';
import { Marks } from './Marks.tsx';
import styles from './Outline.module.css';
import { useRowKeys } from './keys.ts';

interface Props {
  blocks: OutlineItem[];
  onChoose: (path: ValuePath) => void;
  onAdd: (list: ValuePath) => void;
}

/** The rows that can be opened, and whether they start so: empty lists stay out of sight. */
const parentRows = (blocks: OutlineItem[]): [key: string, startsOpen: boolean][] =>
  blocks.flatMap(({ path, lists }) =>
    lists.flatMap((list) => [
      [keyOf(path), lists.some((each) => each.blocks.length > 0)],
      [keyOf(list.path), true],
      ...parentRows(list.blocks),
    ]),
  );

export function BlockTree({ blocks, onChoose, onAdd }: Props): ReactNode {
  const selected = useEditor((state) => state.address.block);
  const schemas = useEditor((state) => state.schemas);
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const { ref, onKeyDown, keepFocus } = useRowKeys();
  useEffect(() => {
    const row = selected && ref.current?.querySelector(`[data-key="${CSS.escape(selected)}"]`);
    if (row) row.scrollIntoView({ block: 'nearest' });
  }, [ref, selected]);
  const dragging = useDragging(keepFocus);
  const parents = parentRows(blocks).map(([key, startsOpen]) => ({
    key,
    isOpen: selected?.startsWith(`${key}.`) || (toggled[key] ?? startsOpen),
  }));
  function onExpandedChange(keys: Set<unknown>): void {
    const changed = parents.filter(({ key, isOpen }) => keys.has(key) !== isOpen);
    setToggled({
      ...toggled,
      ...Object.fromEntries(changed.map(({ key, isOpen }) => [key, !isOpen])),
    });
    // The selection moves out of a row that closes, which would otherwise have to stay open.
    const closing = changed.find(({ key }) => selected?.startsWith(`${key}.`));
    if (closing) select(isBlockKey(closing.key) ? pathOf(closing.key) : undefined);
  }

  const blockRow = ({ path, type, label, lists }: OutlineItem): ReactNode => {
    const name = nameOf(type, schemas);
    return (
      <TreeItem
        key={keyOf(path)}
        id={keyOf(path)}
        textValue={label ? `${name}: ${label}` : name}
        className={styles.row}
      >
        <TreeItemContent>
          {lists.length > 0 ? <Chevron /> : <span className={styles.gap} />}
          <span className={styles.kind}>
            <Icon svg={iconOf(type)} />
          </span>
          <span className={panel.words}>
            <span className={styles.name}>{name}</span>
            {label && <small dir="auto">{label}</small>}
          </span>
          <Marks path={path} />
          <Button slot="drag" className={styles.handle}>
            <Icon svg={GripVertical} />
          </Button>
        </TreeItemContent>
        {lists.map(listRow)}
      </TreeItem>
    );
  };
  const listRow = ({ path, label, blocks: inner }: OutlineItem['lists'][number]): ReactNode => (
    <TreeItem
      key={keyOf(path)}
      id={keyOf(path)}
      textValue={label}
      className={`${styles.row} ${styles.list}`}
    >
      <TreeItemContent>
        {inner.length > 0 ? <Chevron /> : <span className={styles.gap} />}
        <span className={panel.words}>
          <small dir="auto">{label}</small>
        </span>
        <IconButton icon={Plus} label={`Add a block to ${label}`} onPress={() => onAdd(path)} />
        <Button slot="drag" isDisabled hidden />
      </TreeItemContent>
      {inner.map(blockRow)}
    </TreeItem>
  );

  return (
    <div ref={ref} onKeyDownCapture={onKeyDown}>
      <Tree
        aria-label="Blocks of this page"
        className={styles.tree}
        selectionMode="single"
        selectedKeys={selected ? [selected] : []}
        onSelectionChange={(keys) => {
          // A second click on the selected row gives no key.
          const [key = selected] = keys as Set<string>;
          if (key && isBlockKey(key)) onChoose(pathOf(key));
        }}
        escapeKeyBehavior="none"
        expandedKeys={parents.filter(({ isOpen }) => isOpen).map(({ key }) => key)}
        onExpandedChange={onExpandedChange}
        dragAndDropHooks={dragging}
      >
        {blocks.map(blockRow)}
      </Tree>
    </div>
  );
}

function Chevron(): ReactNode {
  return (
    <Button slot="chevron" className={styles.chevron}>
      <Icon svg={ChevronRight} />
    </Button>
  );
}
