import type { Upload } from '~/core/fields/answers';
import type { Field } from '~/core/fields/model';
import { uploadRefusal } from '~/core/fields/validate';
import { uploadText } from '~/core/text/uploads';
import { translator } from '~/core/text/wording';
import { HOUR } from '~/core/time/zone';
import { type RateLimit, withinRate } from '../../platform/rate-limit';
import { Refusal } from '../../platform/refusal';
import type { Shop } from '../../platform/shop';
import { ENDINGS, holdsWhatItSays } from './content';
import { MAX_MEGAPIXELS, pixelsOf, previewOf, TooManyPixels } from './preview';
import { storeUpload } from './store';

const MEGABYTE = 1024 * 1024;
const MAX_MEGABYTES = 25;
const MAX_NAME_LENGTH = 120;
const ALL_FILES = { name: 'upload', most: 600, windowMs: HOUR };
/** Those that fill the disk or keep a processor busy. */
const COSTLY_FILES = { name: 'costly upload', most: 100, windowMs: HOUR };

/** A club store may ask a file of every family, and they may all be on one network. */
function forClub(limit: RateLimit): RateLimit {
  return { ...limit, name: `club ${limit.name}`, most: limit.most * 4 };
}

/** Checks a file against its field's rules and the shop's limits, and stores it as the visitor's. Throws a `Refusal`. */
export async function receiveUpload(
  shop: Shop,
  sender: { visitorId: string; address: string; isOfClub?: boolean },
  field: Field,
  file: File,
): Promise<Upload> {
  const say = translator(uploadText, shop.settings);
  const name = cleanName(file.name);
  const ending = endingOf(name);

  const broken = uploadRefusal(field, [{ name, size: file.size }], shop.settings);
  if (broken) throw new Refusal(broken);
  if (file.size === 0) throw new Refusal(say('empty'));
  if (file.size > MAX_MEGABYTES * MEGABYTE) throw new Refusal(say('tooLarge', { count: MAX_MEGABYTES }));
  if (!ENDINGS.includes(ending)) throw new Refusal(say('unknownType', { types: ENDINGS.join(', ') }));
  for (const limit of file.size > MEGABYTE || ending === 'svg' ? [ALL_FILES, COSTLY_FILES] : [ALL_FILES]) {
    if (!(await withinRate(shop, sender.isOfClub ? forClub(limit) : limit, sender.address)))
      throw new Refusal(say('tooOften'));
  }

  const bytes = Buffer.from(await file.arrayBuffer());
  if (!(await holdsWhatItSays(ending, bytes))) throw new Refusal(say('belied', { type: ending.toUpperCase() }));
  const preview = await previewOf(ending, bytes).catch((error: unknown) => {
    const tooLarge = error instanceof TooManyPixels;
    throw new Refusal(tooLarge ? say('tooManyPixels', { count: MAX_MEGAPIXELS }) : say('unreadable'));
  });
  return storeUpload(shop, sender.visitorId, { name, bytes, preview, pixels: await pixelsOf(ending, bytes) });
}

export function endingOf(name: string): string {
  return /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
}

/** Without its folders, and without the unseen characters that could disguise its ending. */
function cleanName(given: string): string {
  const base = given.split(/[/\\]/).at(-1) ?? '';
  const name = base
    .slice(-10 * MAX_NAME_LENGTH)
    .replace(/[',$\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .normalize('NFC');
  return [...name.trim()].slice(-MAX_NAME_LENGTH).join('');
}
