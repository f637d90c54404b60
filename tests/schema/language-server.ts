// The real yaml-language-server, spoken to as VS Code does with a folder's .vscode/settings.json.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection } from 'vscode-jsonrpc/node';
import { repository } from '../support/folders.ts';

const program = join(repository, 'node_modules/yaml-language-server/bin/yaml-language-server');

export async function startLanguageServer(workspace: string, settings: object) {
  const child = spawn(process.execPath, [program, '--stdio'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const connection = createMessageConnection(child.stdout, child.stdin);
  const yaml = {
    schemas: settings['yaml.schemas'],
    validate: true,
    hover: true,
    completion: true,
    // The test needs no catalogue from the internet.
    schemaStore: { enable: false },
    kubernetesCRDStore: { enable: false },
  };
  const waiting = new Map<string, (diagnostics: unknown) => void>();
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) =>
    waiting.get(uri)?.(diagnostics),
  );
  const configured = new Promise<void>((resolve) => {
    connection.onRequest('workspace/configuration', ({ items }) => {
      setImmediate(resolve);
      return items.map(({ section }) => (section === 'yaml' ? yaml : {}));
    });
  });
  connection.onRequest(() => null);
  connection.listen();
  const root = pathToFileURL(workspace).href;
  await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: root,
    workspaceFolders: [{ uri: root, name: 'site' }],
    capabilities: { workspace: { configuration: true } },
  });
  await connection.sendNotification('initialized', {});
  await configured;

  const versions = new Map<string, number>();
  /** Puts text in the editor under a path, and waits until it is checked. ‸ is the cursor. */
  async function open(path: string, marked: string) {
    const uri = pathToFileURL(join(workspace, path)).href;
    const above = marked.slice(0, marked.indexOf('‸')).split('\n');
    const position = { line: above.length - 1, character: above.at(-1)?.length };
    const [text, version] = [marked.replace('‸', ''), (versions.get(uri) ?? 0) + 1];
    versions.set(uri, version);
    const checked = new Promise((resolve) => waiting.set(uri, resolve));
    await connection.sendNotification(`textDocument/${version === 1 ? 'didOpen' : 'didChange'}`, {
      textDocument: { uri, version, languageId: 'yaml', text },
      contentChanges: [{ text }],
    });
    return { diagnostics: await checked, at: { textDocument: { uri }, position } };
  }

  return {
    async problems(path: string, text: string) {
      const { diagnostics } = await open(path, text);
      return diagnostics.map(({ range, message }) => `${range.start.line + 1}: ${message}`);
    },
    async completions(path: string, text: string) {
      const { at } = await open(path, text);
      const { items } = await connection.sendRequest('textDocument/completion', at);
      return items.map(({ label }) => label);
    },
    async hover(path: string, text: string) {
      const found = await connection.sendRequest('textDocument/hover', (await open(path, text)).at);
      return found?.contents.value.replaceAll('\\', '');
    },
    stop() {
      connection.dispose();
      child.kill();
    },
  };
}
