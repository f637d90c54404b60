import type { Command } from 'commander';

export function addNew(program: Command): void {
  const command = program.command('new').description('add a page or a block to a site');

  command
    .command('page')
    .description('write a page to fill in')
    .argument('<name>', 'its route, such as about or news/opening')
    .argument('[site]', 'the site folder', 'site-config')
    .action(async (name: string, dir: string) => {
      const { writePage } = await import('../scaffold/page.ts');
      const { file, route, isListed } = await writePage(name, dir);
      const next = isListed
        ? 'A page list already shows it.'
        : `Link to ${route} from a page, or from the menu in _site.yaml.`;
      console.log(`Wrote ${file}. ${next}`);
    });

  command
    .command('block')
    .description("write a block of the site's own, and bring the editor schemas up to date")
    .argument('<name>', 'its type, such as openingHours')
    .argument('[site]', 'the site folder', 'site-config')
    .action(async (type: string, dir: string) => {
      const { writeBlock } = await import('../scaffold/block.ts');
      const folder = await writeBlock(type, dir);
      console.log(
        `Wrote ${folder}. Its examples.yaml shows how a page uses it.\nAfter a change to its schema.json, run "quoin schemas".`,
      );
    });
}
