import sharp from 'sharp';
import type { Flyer } from '~/core/clubs/flyer';
import { formatMoney } from '~/core/money/money';
import { currencyOf } from '~/core/settings/currency';
import { flyerText } from '~/core/text/flyer';
import { translator } from '~/core/text/wording';
import { formatWallClock } from '~/core/time/format';
import { wallClock } from '~/core/time/zone';
import type { Context } from '../../platform/context';
import { pictureWork } from '../../platform/picture-work';
import type { QrCode } from '../../platform/qr-code';
import type { StoreFile } from './store-file';

const PIXELS_A_SQUARE = 24;

/** For a club's own posters and posts. */
export function qrPicture({ size, path }: QrCode): Promise<Buffer> {
  const pixels = size * PIXELS_A_SQUARE;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${pixels}" viewBox="0 0 ${size} ${size}"><path d="${path}"/></svg>`;
  return pictureWork(() => sharp(Buffer.from(svg)).flatten({ background: '#fff' }).png().toBuffer());
}

export function flyerOf({ now, settings }: Context, { club, store, closesAt, link, qr, items }: StoreFile): Flyer {
  const { date_format, time_format, time_zone, language, shop_name } = settings;
  const say = translator(flyerText, settings);
  const written = (instant: number, format: string) => formatWallClock(wallClock(instant, time_zone), format, language);
  const moment = (instant: number) => written(instant, `${date_format}, ${time_format}`);
  const { cutoff } = store;
  // 1 January 2023 was a Sunday.
  const weekly =
    cutoff &&
    formatWallClock(new Date(`2023-01-0${cutoff.weekday + 1}T${cutoff.time}Z`), `l, ${time_format}`, language);
  const sold = items.filter(({ problems }) => problems.length === 0);
  const earns =
    sold.length > 0 && sold.every(({ share }) => ('amount' in share ? share.amount > 0 : share.percent !== '0'));
  return {
    ...{ title: store.title, welcome: store.welcome, colors: club.colors, crestKey: club.crest?.key ?? null, link, qr },
    items: sold.map(({ name, price, fronts }) => ({ name, fronts, price: formatMoney(price, currencyOf(settings)) })),
    more: (count) => say('more', { count }),
    deadline: weekly ? say('weekly', { cutoff: weekly }) : say('orderBy', { closes: moment(closesAt) }),
    invitation: say('scan'),
    passcode: store.passcode && say('passcode', { passcode: store.passcode }),
    notes: [
      store.opensAt > now() && say('opens', { opens: moment(store.opensAt) }),
      weekly && store.closesAt !== null && say('lastClose', { closes: moment(store.closesAt) }),
      say(store.allowsHome ? 'toClubOrHome' : 'toClub'),
      earns && say('earns'),
      say('madeBy', { shop: shop_name }),
    ].flatMap((note) => note || []),
  };
}
