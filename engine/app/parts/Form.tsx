import { type ReactNode, useMemo } from 'react';
import type { FormRef } from '../../model/values.ts';
import { useFormHtml } from '../contexts.ts';
import styles from './Form.module.css';

/**
 * A form is prerendered HTML that works by itself. When the visitor turns to it, it gets its code and
 * a React root of its own, so that nothing which happens to the page can wipe what was typed.
 */
export function Form({ value: { key } }: { value: FormRef }): ReactNode {
  const html = useFormHtml(key);
  const inner = useMemo(() => ({ __html: html }), [html]);
  return (
    <div
      key={key}
      id={key}
      className={styles.form}
      data-script="quoin-form"
      dangerouslySetInnerHTML={inner}
      suppressHydrationWarning
    />
  );
}
