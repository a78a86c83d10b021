import { reactRouter } from '@react-router/dev/vite';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { inlineClassNames, preloadScriptsOnly } from './scripts/lean-scripts.js';

/** The router's package names only its development build, though it ships a production one beside it. */
const productionRouter: Plugin = {
  name: 'production-router',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'client',
  resolveId: {
    filter: { id: /^react-router(\/dom)?$/ },
    async handler(source, importer) {
      return (await this.resolve(source, importer))?.id.replace('/dist/development/', '/dist/production/');
    },
  },
};

const ROUTER_RELOAD = /window\.location\.reload\(\);(?=\s*return new Promise)/;

/**
 * When a page's script cannot be fetched, even ahead of a click, the router reloads the document, and has no option not
 * to. Offline that would swap the page for the browser's error, so `layout/connection.ts` is told instead.
 */
const routerKeepsPage: Plugin = {
  name: 'router-keeps-page',
  applyToEnvironment: ({ name }) => name === 'client',
  transform: {
    filter: { id: /react-router[\\/]dist[\\/]/, code: 'async function loadRouteModule(' },
    handler(code) {
      if (!ROUTER_RELOAD.test(code)) this.error('The router no longer reloads where this plugin expects it to.');
      return code.replace(ROUTER_RELOAD, "dispatchEvent(new Event('page-script-lost'));");
    },
  },
};

/** The pages, and `root`, that cannot start without this module. */
function pagesNeeding(id: string, graph: Rolldown.ChunkingContext): string[] {
  const needing = new Set([id]);
  for (const module of needing)
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) needing.add(importer);
  return [...needing].flatMap((module) => /storefront\/(root|routes\/.+)\.tsx$/.exec(module)?.[1] ?? []);
}

/** Left alone, the bundler cuts the product page into fifty files, which compress a tenth worse than these three. */
const groups: Rolldown.CodeSplittingGroup[] = [
  { name: 'react', test: /node_modules[\\/](react|react-dom|react-router|scheduler)[\\/]/ },
  {
    name(id, graph) {
      // The pages for teams, club stores and corrections share the whole field engine, which lists and the home page must not carry.
      const pages = pagesNeeding(id, graph).filter((page) => !/team|roster|order-change|club-/.test(page));
      return pages.includes('root') || (pages.includes('routes/product') && pages.length > 1) ? 'frame' : null;
    },
  },
  { name: 'product-page', test: /storefront[\\/]routes[\\/]product\.tsx$/ },
];

export default defineConfig({
  plugins: [productionRouter, routerKeepsPage, inlineClassNames(), preloadScriptsOnly(), reactRouter()],
  resolve: { tsconfigPaths: true },
  build: {
    // One stylesheet, so that widgets loaded on demand are styled before, and without, their script.
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  // Loading hundreds of small modules took a third of each start. Only native, or seldom used, packages stay apart.
  ssr: {
    noExternal: true,
    external: ['better-sqlite3', 'sharp', 'pg', 'pino', 'stripe', 'pdfkit', 'fontkit', 'react', 'react-dom'],
  },
  environments: {
    client: {
      build: {
        rollupOptions: { output: { codeSplitting: { groups } } },
      },
    },
    // The command line is the server's entry, so it shares one copy of every module with the pages.
    ssr: { build: { rollupOptions: { input: './src/cli/main.ts' } } },
  },
});
