import { Grid, Markdown, Section } from 'quoin';
import type { ReactNode } from 'react';
import type { Props } from './props.ts';
import styles from './Stats.module.css';

export default function Stats({ items, ...intro }: Props): ReactNode {
  return (
    <Section {...intro}>
      <Grid
        small={items.length % 2 === 0 && items.every(({ text }) => !text)}
        className={styles.stats}
      >
        {items.map(({ value, title, text }, index) => (
          <li key={index} data-align={intro.align}>
            <strong className={styles.value}>{value}</strong>
            <strong>{title}</strong>
            {text && <Markdown inline value={text} />}
          </li>
        ))}
      </Grid>
    </Section>
  );
}
