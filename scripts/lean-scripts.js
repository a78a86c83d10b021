import { readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { root } from './run.js';

const STYLE_IMPORT = /^import (\w+) from '(.+\.module\.css)';$/gm;

/**
 * Writes each class name where it is used, in place of a table of all its sheet's names, and keeps the names short.
 * @returns {import('vite').Plugin[]}
 */
export function inlineClassNames() {
  const source = join(root, 'src');
  const sheets = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.css'));
  sheets.sort();
  /** @type {Map<string, Record<string, string>>} */
  const namesBySheet = new Map();
  /** @type {import('vite').CSSModulesOptions} */
  const modules = {
    generateScopedName(name, file, css) {
      const words = [...new Set(Array.from(css.matchAll(/[.#]([a-z][\w-]*)/gi), ([, word]) => word))];
      const sheet = sheets.indexOf(relative(source, file)).toString(36).padStart(2, '0');
      // An animation's name is no class.
      return `_${sheet}${words.includes(name) ? words.indexOf(name).toString(36) : `-${name}`}`;
    },
    getJSON: (file, names) => namesBySheet.set(relative(source, file), names),
  };
  /** @type {import('vite').Plugin['applyToEnvironment']} */
  const applyToEnvironment = ({ name }) => name === 'client';

  return [
    { name: 'short-class-names', config: () => ({ css: { modules } }) },
    {
      name: 'inline-class-names',
      enforce: 'pre',
      applyToEnvironment,
      transform: {
        filter: { id: /\.tsx?$/, code: '.module.css' },
        async handler(original, importer) {
          let code = original;
          for (const [line, local, path = ''] of original.matchAll(STYLE_IMPORT)) {
            const id = (await this.resolve(path, importer))?.id ?? path;
            await this.load({ id });
            const names = namesBySheet.get(relative(source, id)) ?? this.error(`${path} was not read as a CSS module.`);
            // The table stays for `styles[tone]`, and the bundler drops it where nothing reads it.
            code = code.replace(line, () => `import '${path}'; const ${local} = ${JSON.stringify(names)};`);
            // Another name, such as `header`, may also be a variable's.
            if (local !== 'styles') continue;
            code = code.replace(/(?<![\w.])styles\.(\w+)/g, (use, name) => JSON.stringify(names[name]) ?? use);
          }
          return code;
        },
      },
    },
    {
      name: 'keep-inlined-sheets',
      enforce: 'post',
      applyToEnvironment,
      // As for a plain sheet, which has no exports either.
      transform: { filter: { id: /\.module\.css$/ }, handler: () => ({ code: '', moduleSideEffects: 'no-treeshake' }) },
    },
  ];
}

/**
 * Vite's own helper for `import()` is mostly about loading stylesheets, and the storefront has only one.
 * @returns {import('vite').Plugin}
 */
export function preloadScriptsOnly() {
  const helper = `const asked = new Set();
    export const __vitePreload = (load, paths = []) => {
      for (const path of paths) {
        if (asked.has(path)) continue;
        asked.add(path);
        document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href: '/' + path }));
      }
      return load();
    };`;
  return {
    name: 'preload-scripts-only',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    load: { filter: { id: /vite\/preload-helper\.js$/ }, handler: () => helper },
  };
}
