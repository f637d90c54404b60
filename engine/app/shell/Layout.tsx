import type { ReactNode } from 'react';
import { mainId, type PageData } from '../../model/page.ts';
import { BlockContext, useDocument } from '../contexts.ts';
import { Blocks } from '../parts/Blocks.tsx';
import { Section } from '../parts/Section.tsx';
import { ConsentBanner } from './ConsentBanner.tsx';
import { FloatingLinks } from './FloatingLinks.tsx';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import styles from './Layout.module.css';
import { Widget } from './Widget.tsx';

export function Top(): ReactNode {
  const { words, consent, header } = useDocument().shell;
  return (
    <>
      <a className={styles.skip} href={`#${mainId}`} data-screen-only>
        {words.skipToContent}
      </a>
      {consent && <ConsentBanner {...consent} />}
      {header !== false && <Header {...header} />}
    </>
  );
}

export function Main({ heading, blocks }: PageData): ReactNode {
  return (
    <main id={mainId} className={styles.main}>
      {heading && (
        <BlockContext value={titlePlace}>
          <Section title={heading} />
        </BlockContext>
      )}
      <Blocks items={blocks} />
    </main>
  );
}

export function Bottom(): ReactNode {
  const { floatingLinks, footer, widget, campaign } = useDocument().shell;
  return (
    <>
      {floatingLinks && <FloatingLinks items={floatingLinks} />}
      {footer !== false && <Footer {...footer} />}
      {widget && <Widget {...widget} />}
      {campaign && <span hidden data-script="quoin-campaign" />}
    </>
  );
}

const titlePlace = {
  type: 'title',
  tone: 'dark',
  spacing: 'compact',
  lead: 'page',
  titleLevel: 1,
  itemLevel: 2,
  nested: false,
} as const;
