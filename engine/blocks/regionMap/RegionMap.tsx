import { Grid, Heading, Link, Markdown, Section } from 'quoin';
import type { ReactNode } from 'react';
import type { Props } from './props.ts';
import styles from './RegionMap.module.css';
import world from './world.svg';

const regions = ['north-america', 'south-america', 'europe', 'africa', 'asia', 'oceania'];

export default function RegionMap({ items, ...intro }: Props): ReactNode {
  return (
    <Section {...intro}>
      <div className={styles.map} data-script="regionMap" aria-hidden>
        <svg viewBox="0 0 1000 480">
          {regions.map((region) => (
            <use
              key={region}
              href={`${world}#${region}`}
              data-region={items.some((item) => item.region === region) ? region : undefined}
            />
          ))}
        </svg>
        <p />
      </div>
      <Grid>
        {items.map(({ region, title, text, href }, index) => (
          <li key={index} className={styles.region} data-region={region} data-title={title}>
            <Heading>{href ? <Link href={href}>{title}</Link> : title}</Heading>
            {text && <Markdown inline value={text} />}
          </li>
        ))}
      </Grid>
    </Section>
  );
}
