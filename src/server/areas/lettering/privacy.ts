import { sidePictureIds } from '~/core/lettering/picture-ids';
import { NOTHING, type Privacy, pictured } from '../../platform/privacy';
import { db } from './tables';

export const privacy: Privacy<typeof db> = {
  lettering_font_pages: NOTHING,
  lettering_fonts: NOTHING,
  letterings: pictured({
    async inUse(ctx) {
      const rows = await db(ctx).selectFrom('letterings').select('definition').execute();
      return rows.flatMap(({ definition }) => sidePictureIds(JSON.parse(definition)));
    },
  }),
};
