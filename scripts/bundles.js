// Bundles the command line, and the pages of the visual editor and the inbox, each with the development
// dependencies that it uses. A site installs none of those, and Node loads a few files faster than hundreds.
// Each file is replaced in one step, since a preview or a second compile may be running.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import writeFileAtomic from 'write-file-atomic';

const root = fileURLToPath(new URL('..', import.meta.url));

function hashOf(input) {
  const path = join(root, input);
  return existsSync(path) && createHash('sha256').update(readFileSync(path)).digest('hex');
}

const { dependencies, optionalDependencies } = JSON.parse(
  readFileSync(join(root, 'package.json'), 'utf8'),
);

const command = {
  // Sites' validators need parts of Ajv too, so it is both installed and bundled.
  ssr: {
    noExternal: true,
    external: Object.keys({ ...dependencies, ...optionalDependencies }).filter(
      (name) => name !== 'ajv',
    ),
  },
  oxc: { jsx: { runtime: 'automatic', development: false } },
  build: {
    ssr: true,
    // So that a stack trace can be read, and each part names its source file.
    minify: false,
    rolldownOptions: {
      input: ['cli/main.ts', 'build/compile.ts', 'build/pages/thread.ts'].map((entry) =>
        join(root, 'engine', entry),
      ),
      cwd: root,
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
};

const pageOf = (tool) => ({
  base: './',
  build: {
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: {
      input: join(root, `engine/${tool}/browser/main.tsx`),
      output: {
        entryFileNames: `${tool}.js`,
        chunkFileNames: '[name]-[hash].js',
        assetFileNames: ({ names }) =>
          names[0]?.endsWith('.css') ? `${tool}.css` : '[name]-[hash][extname]',
      },
    },
  },
});

const bundles = [
  { name: 'command', folder: 'lib/command', config: command },
  { name: 'editor', folder: 'lib/editor/app', config: pageOf('editor') },
  { name: 'inbox', folder: 'lib/inbox/app', config: pageOf('inbox') },
];

async function bundle(config, out) {
  // React takes its mode from here, and a test runner sets another.
  process.env.NODE_ENV = 'production';
  const { build } = await import('vite');
  const sources = new Map();
  const note = (input) => sources.set(input, hashOf(input));
  for (const input of ['scripts/bundles.js', 'package-lock.json']) note(input);
  const { output } = await build({
    ...config,
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'quoin-sources',
        load(id) {
          const input = relative(root, id.split('?')[0]);
          if (input.startsWith('engine')) note(input);
        },
      },
    ],
    build: {
      ...config.build,
      write: false,
      reportCompressedSize: false,
      license: { fileName: 'licenses.md' },
    },
  });
  mkdirSync(out, { recursive: true });
  // An entry comes after the chunks that it imports.
  for (const { fileName, code, source } of output.toSorted((a, b) => !!a.isEntry - !!b.isEntry))
    writeFileAtomic.sync(join(out, fileName), code ?? source, { fsync: false });
  return { sources: [...sources], files: output.map(({ fileName }) => fileName) };
}

for (const { name, folder, config } of bundles) {
  const out = join(root, folder);
  const record = join(root, `lib/.${name}-bundle`);
  const last = existsSync(record) ? JSON.parse(readFileSync(record, 'utf8')) : undefined;
  const isCurrent =
    last?.sources.every(([input, hash]) => hashOf(input) === hash) &&
    last.files.every((file) => existsSync(join(out, file)));

  if (isCurrent) continue;
  const next = await bundle(config, out);
  for (const file of last?.files ?? [])
    if (!next.files.includes(file)) rmSync(join(out, file), { force: true });
  writeFileAtomic.sync(record, JSON.stringify(next));
}
