import { CircleAlert, Link2, TriangleAlert } from 'lucide-static';
import type { ReactNode } from 'react';
import { startsWith, type ValuePath } from '../../../model/edits.ts';
import { useEditor } from '../state/store.ts';
import { Icon } from '../../../ui/Icon.tsx';
import styles from './Outline.module.css';

/** Says that something at or below `path` is wrong, or shared with other places. */
export function Marks({ path }: { path: ValuePath }): ReactNode {
  const severity = useEditor(({ document }) => {
    const own = document?.diagnostics.filter((each) => startsWith(each.path, path)) ?? [];
    return (own.find((each) => each.severity === 'error') ?? own[0])?.severity;
  });
  const isShared = useEditor(({ document }) =>
    document?.shared.some((each) => startsWith(each.path, path)),
  );
  return (
    <>
      {isShared && <Mark kind="shared" />}
      {severity && <Mark kind={severity} />}
    </>
  );
}

const marks = {
  shared: { svg: Link2, label: 'Has shared content' },
  error: { svg: CircleAlert, label: 'Has an error' },
  warning: { svg: TriangleAlert, label: 'Has a warning' },
};

export function Mark({ kind }: { kind: keyof typeof marks }): ReactNode {
  return (
    <span className={styles.mark} data-kind={kind}>
      <Icon {...marks[kind]} />
    </span>
  );
}
