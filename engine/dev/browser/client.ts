// The script of every page under `quoin dev`: the one that ships, and the preview's own.
import '../../app/client.ts';
import { confineExample } from './example.ts';
import { followSite } from './follow.ts';
import { enhanceGallery } from './gallery.ts';
import { openBlocksOnAltClick } from './open-source.ts';

followSite();
openBlocksOnAltClick();
enhanceGallery();
confineExample();
