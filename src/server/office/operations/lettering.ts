import * as v from 'valibot';
import { isOwnFont } from '~/core/lettering/fonts';
import type { OwnFontId } from '~/core/lettering/model';
import { letteringSchema } from '~/core/lettering/schema';
import { idInput } from '../../platform/inputs';
import { Refusal } from '../../platform/refusal';
import { listFonts } from '../../views/catalog/lettering-fonts';
import { letteringForm } from '../../views/catalog/lettering-form';
import { deleteFont, uploadFont } from '../../workflows/catalog/edit-fonts';
import { editLettering } from '../../workflows/catalog/edit-lettering';
import { read, write } from '../operation';

export const edit = read({
  needs: 'catalog',
  input: v.object({ id: idInput }),
  run: ({ shop }, { id }) => letteringForm(shop, id),
});

export const save = write({
  needs: 'catalog',
  input: v.object({ id: idInput, version: v.string(), ...letteringSchema.entries }),
  run: ({ shop }, input) => shop.transaction((tx) => editLettering(tx, input)),
  audit: (_, { name }) => `Changed the print areas of ${name}`,
});

const fontId = v.custom<OwnFontId>((id) => typeof id === 'string' && isOwnFont(id), 'There is no such font.');

export const fonts = read({ needs: 'catalog', input: v.object({}), run: ({ shop }) => listFonts(shop) });

export const addFont = write({
  needs: 'catalog',
  input: v.object({ replaces: v.optional(v.nullable(fontId), null) }),
  async run({ shop, files: [file] }, { replaces }) {
    if (!file) throw new Refusal('Choose a font file.');
    return uploadFont(shop, file, replaces);
  },
  audit: ({ replaces }, { name }) =>
    replaces ? `Replaced a lettering font with ${name}` : `Added the lettering font ${name}`,
});

export const removeFont = write({
  needs: 'catalog',
  input: v.object({ id: fontId }),
  run: ({ shop }, { id }) => shop.transaction((tx) => deleteFont(tx, id)),
  audit: (_, { name }) => `Deleted the lettering font ${name}`,
});
