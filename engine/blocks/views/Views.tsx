import { Blocks } from 'quoin';
import type { ReactNode } from 'react';
import type { Props } from './props.ts';
import styles from './Views.module.css';

export default function Views({ items }: Props): ReactNode {
  return (
    <div data-script="views" className={styles.views}>
      {items.map(({ id, blocks }, index) => (
        <div key={index} id={id} className={styles.view} suppressHydrationWarning>
          <Blocks items={blocks} />
        </div>
      ))}
    </div>
  );
}
