import { blameBlock, SiteFault } from '../build/faults.ts';
import { type CompiledCode, type Publication, publish } from '../build/publication.ts';
import { refusalDocument } from '../server/refusal.ts';
import { locate } from '../diagnostics/locate.ts';
import type { Site } from '../site/site.ts';
import type { Receiving, Release } from '../model/release.ts';
import { notFoundRoute } from '../model/routes.ts';
import { type Catalogue, readCatalogue } from './gallery/catalogue.ts';
import { keepFormsLocal } from './local-forms.ts';
import type { Reading } from './site-reader.ts';

/** What a build would write for a site, with each page left to be rendered when it is asked for. */
export class SitePreview {
  readonly site: Site;
  readonly publication: Publication;

  constructor(site: Site, code: CompiledCode) {
    this.site = keepFormsLocal(site);
    this.publication = publish(this.site, code);
  }

  /** Nothing, if there is no such page. Throws a `SiteFault` if one of its blocks throws. */
  render(route: string): string | undefined {
    const { site, publication } = this;
    const page = site.pages.find((each) => each.route === route);
    if (!page) return undefined;
    try {
      return publication.documents.render(page);
    } catch (error) {
      const problem = blameBlock(site, page, publication.documents);
      throw problem ? new SiteFault(locate(site.dir, [problem])) : error;
    }
  }
}

/** One version of a site that has no errors. What only the gallery or a post needs is made on demand. */
export class Snapshot {
  readonly id = crypto.randomUUID();
  readonly reading: Reading;
  readonly code: CompiledCode;
  readonly pages: SitePreview;
  private knownGallery?: { catalogue: Catalogue; examples: SitePreview };
  private knownRelease?: Release<Receiving>;

  constructor(reading: Reading, code: CompiledCode) {
    this.reading = reading;
    this.code = code;
    this.pages = new SitePreview(reading.site, code);
  }

  get gallery(): { catalogue: Catalogue; examples: SitePreview } {
    if (!this.knownGallery) {
      const catalogue = readCatalogue(this.reading);
      this.knownGallery = { catalogue, examples: new SitePreview(catalogue.site, this.code) };
    }
    return this.knownGallery;
  }

  /** The forms of the site, and after them those of the examples. */
  get release(): Release<Receiving> {
    const { pages } = this;
    const { examples } = this.gallery;
    const { manifest } = pages.publication;
    return (this.knownRelease ??= {
      manifest: {
        ...manifest,
        variants: [...examples.site.variants, ...manifest.variants],
        placements: [...manifest.placements, ...examples.site.placements],
      },
      renderReply: (reply) => {
        const { page } = reply;
        const html = pages.render(page) ?? examples.render(page) ?? pages.render(notFoundRoute);
        return refusalDocument(html ?? '', reply, this.code.renderer);
      },
    });
  }
}
