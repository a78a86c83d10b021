import { displayFace, lookOf } from '~/core/appearance/look';
import { widthInCapitals } from '~/core/appearance/metrics';
import { defaultFooterMenu, defaultMainMenu } from '~/core/content/default-menus';
import type { FrameContent } from '~/core/content/frame';
import { withoutPictures } from '~/core/content/menu';
import { menuRow } from '~/core/content/menu-row';
import { siteText } from '~/core/text/site';
import { translator } from '~/core/text/wording';
import { allCategories } from '../../areas/catalog';
import { allMenus, hasPage, pageTitles, picturesById } from '../../areas/content';
import { pageFonts } from '../../areas/page-fonts';
import type { Context } from '../../platform/context';
import { fingerprint } from '../../platform/tokens';
import { viewMenu } from './page';

export async function viewFrame(ctx: Context): Promise<FrameContent> {
  const frame = await ctx.memory.one(ctx.withholdsDemo ? 'public demo frame' : 'frame', ['catalog', 'content'], () =>
    loadFrame(ctx),
  );
  return { ...frame, year: new Date(ctx.now()).getUTCFullYear() };
}

async function loadFrame(ctx: Context): Promise<Omit<FrameContent, 'year'>> {
  const { settings } = ctx;
  const [categories, menus, pages, logos, fonts] = await Promise.all([
    allCategories(ctx),
    allMenus(ctx),
    pageTitles(ctx),
    picturesById(ctx, settings.logo_picture ? [settings.logo_picture] : []),
    pageFonts(ctx),
  ]);
  const stored = (wanted: string) => menus.find(({ name }) => name === wanted)?.items;
  const footer = stored('footer') ?? defaultFooterMenu(categories, pages, settings);
  const notice = settings.store_notice.trim();
  const mainMenu = await viewMenu(ctx, stored('main') ?? defaultMainMenu(categories, settings));
  const look = lookOf(settings, fonts);
  const face = displayFace(settings, fonts);
  const nameWidth = widthInCapitals(settings.shop_name, face, face.scale).toFixed(2);
  return {
    look: { ...look, tokens: { ...look.tokens, '--name-width': nameWidth } },
    logo: logos.get(settings.logo_picture) ?? null,
    mainMenu: menuRow(mainMenu, translator(siteText, settings)('more'), face),
    footerMenu: withoutPictures(await viewMenu(ctx, footer)),
    isPublicDemo: !!ctx.withholdsDemo,
    storeNotice: notice ? { id: fingerprint(notice), text: notice } : null,
    linkedPages: (await hasPage(ctx, settings.size_chart_page)) ? [settings.size_chart_page] : [],
  };
}
