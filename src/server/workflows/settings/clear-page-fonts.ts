import { FONT_SETTINGS } from '~/core/appearance/look';
import { dropUnusedPageFonts } from '../../areas/page-fonts';
import { loadSettings } from '../../areas/settings';
import { lockExclusive } from '../../platform/db/locks';
import type { Shop } from '../../platform/shop';

export function clearPageFonts(shop: Shop): Promise<void> {
  return shop.transaction(async (tx) => {
    await lockExclusive(tx, 'settings');
    const settings = await loadSettings(tx);
    await dropUnusedPageFonts(
      tx,
      FONT_SETTINGS.map((name) => settings[name]),
    );
  });
}
