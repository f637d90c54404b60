import { Fragment, type ReactNode } from 'react';
import { examplesFile } from '../../site/examples.ts';
import type { Page } from '../../site/page.ts';
import { commonBlockKeys } from '../../schema/prepare.ts';
import type { GalleryEntry } from './catalogue.ts';
import { type Option, blockOptions } from './options.ts';
import { snippetOf } from './snippet.ts';

export function BlockPage({ block, examples }: GalleryEntry): ReactNode {
  const options = blockOptions(block.schema ?? {}).filter(({ key }) => key !== 'type');
  const common = options.filter(({ key }) => key in commonBlockKeys);
  return (
    <>
      <div className="opening">
        <h1>{block.type}</h1>
        <p>{block.schema?.description}</p>
      </div>
      <div className="toolbar">
        <p className="names">
          {examples.map(({ title }, index) => (
            <a key={title} href={`#example-${index + 1}`}>
              {title}
            </a>
          ))}
          <a href="#options">Options</a>
        </p>
        <label className="width">
          <input type="checkbox" name="phone" /> Phone width
        </label>
      </div>
      {examples.length === 0 && (
        <p className="none">
          This block has no examples. Write some in{' '}
          <code>{`_blocks/${block.type}/${examplesFile}`}</code>.
        </p>
      )}
      {examples.map((example, index) => (
        <Example
          key={example.route}
          id={`example-${index + 1}`}
          page={example}
          yaml={snippetOf(block, example.title ?? '')}
        />
      ))}
      <section id="options">
        <h2>Options</h2>
        <Options items={options.filter((option) => !common.includes(option))} />
        <h3>As in every block</h3>
        <Options items={common} />
      </section>
    </>
  );
}

function Example({ id, page, yaml }: { id: string; page: Page; yaml: string }): ReactNode {
  return (
    <section id={id} className="example">
      <h2>{page.title}</h2>
      <a href={page.route}>Open by itself</a>
      <div className="screen">
        <div className="stage">
          {/* oxlint-disable-next-line react/iframe-missing-sandbox -- the preview's own page */}
          <iframe src={page.route} title={page.title} />
        </div>
      </div>
      <div className="yaml" data-tone="dark">
        {/* Indented to stand under a page's `blocks:`. */}
        <button type="button" data-copy={yaml.replace(/^(?=.)/gm, '  ')}>
          Copy YAML
        </button>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it */}
        <pre tabIndex={0}>
          {yaml.split(/((?<=^[ -]*|[{,] )\w+:(?=\s))/m).map((part, index) => (
            <Fragment key={index}>{index % 2 ? <b>{part}</b> : part}</Fragment>
          ))}
        </pre>
      </div>
    </section>
  );
}

function Options({ items }: { items: Option[] }): ReactNode {
  return (
    <dl className="options">
      {items.map(({ key, kind, description, required, choices, fallback, options }) => (
        <div key={key}>
          <dt>
            <code>{key}</code>
            {required && <span className="tag">required</span>}
            <small>{kind}</small>
          </dt>
          <dd>
            {description}
            {(choices.length > 0 || fallback) && (
              <p className="values">
                {choices.map((choice) => (
                  <code key={choice}>{choice}</code>
                ))}
                {fallback && (
                  <span>
                    Default: <code>{fallback}</code>
                  </span>
                )}
              </p>
            )}
            {options.length > 0 && (
              <details>
                <summary>{options.map((option) => option.key).join(', ')}</summary>
                <Options items={options} />
              </details>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
