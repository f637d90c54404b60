import { ChevronRight } from 'lucide-static';
import { type ReactNode, useState } from 'react';
import { Button } from 'react-aria-components';
import { startsWith, type ValuePath } from '../../../../model/edits.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { usePanel } from '../panel.ts';
import styles from './structure.module.css';

/** Whether a part is open. It opens by itself for a diagnostic, or a click on the canvas, at or below one of `paths`. */
export function useOpen(paths: ValuePath[], atFirst = false): [boolean, () => void] {
  const { diagnostics, pointed } = usePanel();
  const holds = (inner: ValuePath) => paths.some((path) => startsWith(inner, path));
  const problems = diagnostics.filter(({ field }) => holds(field)).length;
  const [isOpen, setOpen] = useState(atFirst || problems > 0);
  const [known, setKnown] = useState(problems);
  if (problems !== known) {
    setKnown(problems);
    if (problems > known) setOpen(true);
  }
  if (!isOpen && pointed && holds(pointed)) setOpen(true);
  return [isOpen, () => setOpen(!isOpen)];
}

interface Props {
  label: string;
  /** A few words on what is inside. */
  detail?: string;
  isOpen: boolean;
  onToggle: () => void;
}

export function FoldButton({ label, detail, isOpen, onToggle }: Props): ReactNode {
  return (
    <Button className={styles.fold} aria-expanded={isOpen} onPress={onToggle}>
      <Icon svg={ChevronRight} />
      <bdi className={styles.name}>{label}</bdi>{' '}
      {detail && <bdi className={styles.detail}>{detail}</bdi>}
    </Button>
  );
}
