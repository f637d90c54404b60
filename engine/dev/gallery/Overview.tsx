import type { ReactNode } from 'react';
import { galleryPath } from '../browser/protocol.ts';
import type { GalleryEntry } from './catalogue.ts';
import { wordsOf } from './Frame.tsx';

export function Overview({ entries }: { entries: GalleryEntry[] }): ReactNode {
  return (
    <>
      <div className="opening">
        <h1>Blocks</h1>
        <p>
          A page is a list of these {entries.length} blocks, shown here in your theme. Open one to
          try its examples, see its options and copy its YAML.
        </p>
      </div>
      <ul className="cards">
        {entries.map((entry) => (
          <Card key={entry.block.type} {...entry} />
        ))}
      </ul>
    </>
  );
}

function Card({ block, examples }: GalleryEntry): ReactNode {
  const href = `${galleryPath}/${block.type}`;
  const [first] = examples;
  return (
    <li data-words={wordsOf({ block, examples })}>
      <div className="still" inert>
        {/* oxlint-disable-next-line react/iframe-missing-sandbox -- the preview's own page */}
        {first && <iframe src={`${first.route}?still`} title={block.type} loading="lazy" />}
      </div>
      <h2>
        <a href={href}>{block.type}</a>
        {!block.builtIn && <span className="tag">This site’s own</span>}
      </h2>
      <p>{block.schema?.description}</p>
      <p className="names">
        {examples.map(({ title }, index) => (
          <a key={title} href={`${href}#example-${index + 1}`}>
            {title}
          </a>
        ))}
      </p>
    </li>
  );
}
