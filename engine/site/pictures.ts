// Reading and encoding go through one function, so that what `check` can read, `build` can encode.
import type { default as createImage, Metadata, Sharp, SharpOptions } from 'sharp';
import { type IconKind, iconKindOf } from './icon-facts.ts';
import type { Encoding } from './notes.ts';

export interface PictureFacts {
  /** As it is shown, upright. An SVG need not state a size. */
  width?: number;
  height?: number;
  isVector?: boolean;
  asIcon?: IconKind;
  /** Resizing would keep only the first frame of an animation. */
  isResizable?: boolean;
  isDamaged?: boolean;
  /** Its metadata may tell where it was taken. */
  hasPosition?: boolean;
}

export const maxWebpSide = 16_383;
/** Change this with the settings in `encodePicture`, so that no cache serves the old encoding. */
export const encoderVersion = 'pictures-2';

let loading: Promise<{ default: typeof createImage }> | undefined;

async function open(bytes: Buffer, options: SharpOptions = {}): Promise<Sharp> {
  const { default: sharp } = await (loading ??= import('sharp'));
  // Phones write JPEGs that decode with a warning, and look right.
  return sharp(bytes, { failOn: 'error', ...options });
}

/** Nothing, for a file that browsers cannot show. */
export async function inspectPicture(
  bytes: Buffer,
  ending: string,
): Promise<PictureFacts | undefined> {
  const whole = await open(bytes, { limitInputPixels: false }).catch(() => undefined);
  const metadata = await whole?.metadata().catch(() => undefined);
  if (ending === '.svg') {
    if (!bytes.includes('<svg')) return undefined;
    const asIcon = await iconKindOf(bytes, metadata && whole);
    return { ...metadata?.autoOrient, isVector: true, asIcon };
  }
  if (!metadata || !isForBrowsers(metadata)) return undefined;
  const isResizable = metadata.format !== 'gif' && !isAnimated(metadata, bytes);
  const hasPosition = tellsPosition(metadata);
  const isDamaged = await open(bytes, { animated: hasPosition })
    .then((image) => image.resize(8, 8, { fit: 'fill' }).raw().toBuffer())
    .then(
      () => false,
      () => true,
    );
  return { ...metadata.autoOrient, isResizable, hasPosition, isDamaged };
}

export async function encodePicture(bytes: Buffer, encoding: Encoding): Promise<Buffer> {
  const image = (await open(bytes, { animated: encoding.as === 'same' })).autoOrient();
  if (encoding.as === 'same') {
    const lossy = { quality: 92, force: false };
    return image.jpeg(lossy).webp(lossy).toBuffer();
  }
  const { width } = encoding;
  if (encoding.as === 'webp')
    return image
      .resize({ width, height: maxWebpSide, fit: 'inside' })
      .webp({ quality: 78 })
      .toBuffer();
  return image
    .resize({ width, height: width, fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 82 })
    .toBuffer();
}

const isForBrowsers = ({ format, compression }: Metadata): boolean =>
  ['jpeg', 'png', 'gif', 'webp'].includes(format) || compression === 'av1';

/** sharp counts the frames of a WebP, but sees a PNG or an AVIF as its first frame alone. */
function isAnimated({ format, pages = 1 }: Metadata, bytes: Buffer): boolean {
  if (format === 'png') return bytes.subarray(0, bytes.indexOf('IDAT')).includes('acTL');
  if (format === 'heif') return bytes.subarray(0, bytes.readUInt32BE(0)).includes('avis');
  return format === 'webp' && pages > 1;
}

// Exif's tag 0x8825 points at the position. These are its bytes in both orders.
const positionTags = [Buffer.of(0x88, 0x25, 0), Buffer.of(0x25, 0x88)];

function tellsPosition({ exif, xmp, comments = [] }: Metadata): boolean {
  return (
    positionTags.some((tag) => exif?.includes(tag)) ||
    Boolean(xmp?.includes('GPS')) ||
    // ImageMagick writes a PNG's Exif as text.
    comments.some(({ keyword }) => keyword.startsWith('Raw profile type'))
  );
}
