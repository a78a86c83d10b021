import * as v from 'valibot';
import { LOOK_SETTINGS, lookOf } from '~/core/appearance/look';
import { pageFontUrl } from '~/core/appearance/page-font';
import { checkSetting } from '~/core/settings/schema';
import { addPageFont, pageFonts } from '../../areas/page-fonts';
import { Refusal } from '../../platform/refusal';
import { read, write } from '../operation';

/** The shop's look, with any unsaved settings tried on. One that is half typed is left as it is stored. */
export const look = read({
  needs: 'content',
  input: v.object({ tried: v.optional(v.record(v.string(), v.unknown()), {}) }),
  async run({ shop }, { tried }) {
    const valid = LOOK_SETTINGS.flatMap((key) => {
      const checked = checkSetting(key, tried[key]);
      return 'value' in checked ? [[key, checked.value]] : [];
    });
    return lookOf({ ...shop.settings, ...Object.fromEntries(valid) }, await pageFonts(shop));
  },
});

export const uploadFont = write({
  needs: 'ownership',
  input: v.object({}),
  async run({ shop, files: [file] }) {
    if (!file) throw new Refusal('Choose a font to upload.');
    const font = await addPageFont(shop, file);
    return { key: font.key, name: font.name, url: pageFontUrl(font) };
  },
  audit: (_, { name }) => `Uploaded the font ${name} for pages`,
});
