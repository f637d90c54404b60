// Each way in which a site's own block can be broken, as `quoin build` reports it.
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { quoin } from '../support/command.ts';
import { copyOf, readFolder, tempFolder } from '../support/folders.ts';
import { buildSite } from '../support/sites.ts';

const home = 'site-config/_blocks/clock';
const schema = (title: string) => `{\n  "properties": {\n    "title": ${title}\n  }\n}\n`;
// The bundler strips these five lines, and so must not be trusted to count them.
const types = 'interface Props {\n  title?: string;\n}\n\n// A clock.\n';
const component =
  'export default function Clock({ title }: Props) {\n  return <p>{title}</p>;\n}\n';
const code = (...lines: string[]) => ({ [`${home}/Clock.tsx`]: types + lines.join('\n') });
const styled = (css: string) => ({
  ...code("import './Clock.module.css';", component),
  [`${home}/Clock.module.css`]: css,
});
const needing = (source: string) => ({
  ...code("import { width } from 'ruler';", 'console.log(width);', component),
  'node_modules/ruler/package.json': '{ "name": "ruler", "main": "index.js" }',
  'node_modules/ruler/index.js': source,
});

const sound = tempFolder({
  'site-config/_site.yaml': 'name: Example\n',
  'site-config/index.yaml':
    'title: Home\ndescription: Home.\nblocks:\n  - { type: richText, body: "[Visit](/visit)" }\n',
  'site-config/visit.yaml':
    'title: Visit\ndescription: Visit.\nblocks:\n  - type: columns\n    blocks:\n      - type: clock\n',
  // A sound block whose name comes first, so that the blame has somewhere wrong to go.
  'site-config/_blocks/alarm/schema.json': '{}',
  'site-config/_blocks/alarm/Alarm.tsx': 'export default () => <p>Wake up</p>;\n',
  [`${home}/schema.json`]: schema('{ "type": "string" }'),
  ...code(component),
});

let dist: string;
let lastBuild: object;
beforeAll(async () => {
  dist = await buildSite(join(sound, 'site-config'));
  lastBuild = readFolder(dist);
});

async function report(files: object) {
  const cwd = copyOf(sound, { ...files });
  const { status, stderr } = await quoin(['build', '--out', dist, '--no-cache'], { cwd });
  expect(status, stderr).toBe(1);
  expect(stderr).toContain('Nothing was built: 1 error');
  expect(stderr).not.toMatch(/^\s+at |backtrace|\.mjs|virtual:/m);
  expect(readFolder(dist)).toEqual(lastBuild);
  return stderr;
}

test.each([
  [
    'a schema with an unknown type',
    { [`${home}/schema.json`]: schema('{ "type": "text" }') },
    'schema.json:3:',
    'is broken',
  ],
  [
    'a schema with a reference to nothing',
    { [`${home}/schema.json`]: schema('{ "$ref": "common.json#/definitions/titel" }') },
    'schema.json:3:',
    'Did you mean "title"?',
  ],
  [
    'code that does not compile',
    code('const hour = ;', component),
    'Clock.tsx:6:14',
    'Unexpected token',
  ],
  [
    'no default export',
    code(component.replace('default ', '')),
    'Clock.tsx:6:1',
    'no default export',
  ],
  [
    'a package that is not installed',
    code("import 'sundial';", component),
    'Clock.tsx:6:9',
    'no module "sundial"',
  ],
  [
    'a picture that is not there',
    code("import face from './face.svg';", 'console.log(face);', component),
    'Clock.tsx:6:19',
    'no module "./face.svg"',
  ],
  [
    'a name that quoin does not export',
    code("import { Frame } from 'quoin';", 'console.log(Frame);', component),
    'Clock.tsx:6:10',
    '"Frame"',
  ],
  [
    'a part of Node',
    code("import fs from 'fs';", 'console.log(fs);', component),
    'Clock.tsx:6:17',
    'a part of Node',
  ],
  ['broken CSS', styled('.a { color: red }\n.b {\n'), 'Clock.module.css:2:1', 'Unclosed block'],
  [
    'a url() that leads nowhere',
    styled('.a {\n  background: url(face.svg);\n}\n'),
    'Clock.module.css:2:19',
    'no file "face.svg"',
  ],
  [
    'broken JSON',
    { ...code("import './zones.json';", component), [`${home}/zones.json`]: '{\n  "a": 1,,\n}' },
    'zones.json:2:',
    'not valid JSON',
  ],
  [
    'window, touched on load',
    code('const width = window.innerWidth;', 'console.log(width);', component),
    'Clock.tsx:6:',
    'window is not defined',
  ],
  [
    'a package that touches window on load',
    needing('export const width = window.innerWidth;'),
    'Clock.tsx:6:24',
    'the package "ruler"',
  ],
  [
    'a CommonJS package that does',
    needing('exports.width = window.innerWidth;'),
    'Clock.tsx:6:24',
    'the package "ruler"',
  ],
])('%s is reported with the block, the file and the line', async (_, files, place, cause) => {
  const printed = await report(files);
  expect(printed).toContain(`invalid-block  ${home}/${place}`);
  expect(printed).toContain('the block "clock"');
  expect(printed).toContain(cause);
});

test('code that blocks share is reported in its own file', async () => {
  const printed = await report({
    ...code("import '../_shared/time.ts';", component),
    'site-config/_blocks/_shared/time.ts': '\nexport const hour = ;\n',
  });
  expect(printed).toContain('invalid-block  site-config/_blocks/_shared/time.ts:2:21');
  expect(printed).not.toContain('alarm');
});

test('a component that throws is reported with its page, and with the line of both', async () => {
  const printed = await report(code(component.replace('{title}', '{title!.trim()}')));
  expect(printed).toContain('block-failed  site-config/visit.yaml:6:15');
  expect(printed).toContain('The block "clock" failed on the page /visit: Cannot read properties');
  expect(printed).toContain(`Mend ${home}/Clock.tsx:7,`);
});
