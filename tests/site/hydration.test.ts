import { expect, test } from 'vitest';
import { diagnose, marksIn, siteWith } from '../support/diagnostics.ts';

const block = (component, hydrate = 'never') => ({
  '_blocks/note/schema.json': JSON.stringify({ hydrate }),
  '_blocks/note/Note.tsx': component,
  '_blocks/_lib/index.ts':
    "export * from './parts';\nexport { useOpen as useShown } from './hooks.ts';",
  '_blocks/_lib/parts.tsx':
    'export const Plain = () => <p />;\nexport const Toggle = () => <button onClick={() => {}} />;',
  '_blocks/_lib/hooks.ts':
    "import * as React from 'react';\nexport function useOpen() { return React.useState(false); }",
});

test.for([
  [
    'state',
    "import { useState } from 'react';\n// Zoë 😀\nexport default () => ‸useState(0)[0];",
    'interaction',
  ],
  [
    'an effect',
    "import { useEffect } from 'react';\nexport default function Note() { ‸useEffect(() => {}); }",
    'visible',
  ],
  [
    'a handler',
    'const Row = () => <li ‸onClick={() => {}} />;\nconst Note = () => <Row />;\nexport default Note;',
    'interaction',
  ],
  [
    "a package's hook",
    "import { useMap } from 'maps';\nexport default () => ‸useMap();",
    'visible',
  ],
])('a block that says never, and has %s, is told what to write', async ([, code, mode]) => {
  expect(await diagnose(siteWith(block(code)))).toMatchObject([
    {
      ...marksIn(block(code))[0],
      severity: 'warning',
      code: 'needs-hydration',
      hint: expect.stringContaining(`_blocks/note/schema.json, write "hydrate": "${mode}"`),
    },
  ]);
});

test.for([
  ["import { Toggle } from '../_lib';\nexport default () => <Toggle />;", '_blocks/_lib/parts.tsx'],
  [
    "import { useShown } from '../_lib';\nexport default () => useShown()[0];",
    '_blocks/_lib/hooks.ts',
  ],
])('shared code counts where it is used: %s', async ([code, file]) => {
  expect(await diagnose(siteWith(block(code)))).toMatchObject([
    { code: 'needs-hydration', file, line: 2 },
  ]);
});

test.for([
  [
    'shared code that it does not use',
    block("import { Plain } from '../_lib';\nexport default () => <Plain />;"),
  ],
  [
    'hooks that work in Node',
    block(
      "import { useId } from 'react';\n// useState\nexport default () => <p id={useId()}>onClick</p>;",
    ),
  ],
  ['another mode', block('export default () => <p onClick={() => {}} />;', 'interaction')],
  ['code that does not parse, which a build reports', block('export default () => <p')],
])('there is no warning for %s', async ([, files]) => {
  expect(await diagnose(siteWith(files))).toEqual([]);
});
