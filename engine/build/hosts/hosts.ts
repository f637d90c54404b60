import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Problem } from '../../diagnostics/problem.ts';
import type { HostName } from '../../model/hosts.ts';
import type { Site } from '../../site/site.ts';
import { filesIn } from '../folders.ts';
import { forAnyHost } from './any-host.ts';
import { forCloudflare } from './cloudflare.ts';
import { forGitHubPages } from './github-pages.ts';
import type { HostOutput } from './host.ts';
import { rootFilesUnderBase } from './limits.ts';
import { forNetlify } from './netlify.ts';
import { forNginx } from './nginx.ts';

const hosts: Record<HostName, (site: Site) => HostOutput> = {
  cloudflare: forCloudflare,
  netlify: forNetlify,
  'github-pages': forGitHubPages,
  nginx: forNginx,
};

export function fitToHost(site: Site, name?: HostName): HostOutput {
  const output = name ? hosts[name](site) : forAnyHost(site);
  return {
    ...output,
    // Without it, GitHub Pages drops every folder whose name starts with _.
    files: [['public/.nojekyll', ''], ...output.files],
    problems: [...output.problems, ...rootFilesUnderBase(site)],
  };
}

/** What the host cannot do with a build: the files of the public/ in `folder`, and those that are `kept`. */
export const hostLimits = (
  { problems, checkFiles }: HostOutput,
  folder: string,
  kept: Map<string, number>,
): Problem[] => [...problems, ...(checkFiles?.(new Map([...kept, ...sizesIn(folder)])) ?? [])];

const sizesIn = (folder: string) =>
  filesIn(folder).map((path) => [path, statSync(join(folder, path)).size] as const);
