import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { error, Key, type WebDriver, type WebElement } from 'selenium-webdriver';
import { expect } from 'vitest';
import { isLive } from './is-live';

const LIBRARY = readFileSync(
  createRequire(import.meta.url).resolve('@testing-library/dom/dist/@testing-library/dom.umd.min.js'),
  'utf8',
);
/** Firefox gives each script built-ins of its own, and the library knows a pattern by `instanceof`. */
const QUERIES = `const self = window, globalThis = window; window.QueryPattern = RegExp; ${LIBRARY}`;

/** `label` and `text` find what has no role, such as a date's input or a `summary`. */
type Step = [role: string, name?: string | RegExp, at?: number];

/** Something on a page that is not disabled, by role and name, within what the steps before it found. */
export type Target = Step | Step[];

/** Runs in the page. */
function findInPage(steps) {
  const { queryAllByRole, queryAllByLabelText, queryAllByText } = window.TestingLibraryDom;
  const roleless = { label: queryAllByLabelText, text: queryAllByText };
  return steps.reduce((within, [role, exact, pattern, at]) => {
    const name = pattern ? new window.QueryPattern(pattern) : (exact ?? undefined);
    const all = within && (roleless[role]?.(within, name) ?? queryAllByRole(within, role, { name }));
    return all?.filter((one) => !one.disabled).at(at) ?? null;
  }, document.body);
}

/** A page in a browser that Playwright cannot drive. Each step waits until it can be done, as Playwright's do. */
export class DrivenPage {
  constructor(
    readonly driver: WebDriver,
    readonly origin: string,
  ) {}

  async visit(path: string): Promise<void> {
    await this.driver.get(this.origin + path);
    // WebKit's driver answers before the pictures have come.
    await expect.poll(() => this.driver.executeScript(() => document.readyState)).toBe('complete');
    await this.live();
  }

  async live(): Promise<void> {
    await expect.poll(() => this.driver.executeScript(isLive)).toBe(true);
  }

  async find(target: Target): Promise<WebElement | null> {
    const steps = (Array.isArray(target[0]) ? target : [target]).map(([role, name, at = 0]) =>
      name instanceof RegExp ? [role, null, name.source, at] : [role, name ?? null, null, at],
    );
    if (!(await this.driver.executeScript('return "TestingLibraryDom" in window')))
      await this.driver.executeScript(QUERIES);
    return this.driver.executeScript(findInPage, steps);
  }

  #with<Result>(target: Target, act: (element: WebElement) => Promise<Result>): Promise<Result> {
    const deadline = Date.now() + 20_000;
    const attempt = async () => {
      const element = await this.find(target);
      if (!element) throw new error.NoSuchElementError(`Nothing is ${target}`);
      return act(element);
    };
    const again = (problem) => (Date.now() < deadline ? attempt().catch(again) : Promise.reject(problem));
    return attempt().catch(again);
  }

  /** With the real pointer, and on a box's label, as people do. */
  press(target: Target): Promise<void> {
    return this.#with(target, async (element) => {
      const aim = await this.driver.executeAsyncScript((own, done) => {
        const aim = /radio|checkbox/.test(own.type) ? own.labels[0] : own;
        aim.scrollIntoView({ block: 'center', behavior: 'instant' });
        const { x, y, width, height } = aim.getBoundingClientRect();
        const settled = () => {
          if (aim.getBoundingClientRect().y !== y) return done(null);
          // A swatch's unseen box lies over its label.
          done(document.elementFromPoint(x + width / 2, y + height / 2) === own ? own : aim);
        };
        requestAnimationFrame(() => requestAnimationFrame(settled));
      }, element);
      if (!aim) throw new Error(`${target} is still moving`);
      await aim.click();
    });
  }

  keys(target: Target, ...keys: string[]): Promise<void> {
    return this.#with(target, (element) => element.sendKeys(...keys));
  }

  /** Types over whatever is there. */
  async type(target: Target, text: string): Promise<void> {
    await this.#with(target, async (element) => {
      if (await element.getProperty('value')) await element.sendKeys(Key.chord(Key.CONTROL, 'a'));
      await element.sendKeys(text);
    });
  }

  /** Replaces what is there in one edit. WebDriver has no clipboard, and a typed tab would leave the box. */
  async paste(target: Target, text: string): Promise<void> {
    const insert = (box, pasted) => {
      box.select();
      document.execCommand('insertText', false, pasted);
    };
    await this.press(target);
    await this.#with(target, (element) => this.driver.executeScript(insert, element, text));
  }

  async select(name: string, option: string | RegExp): Promise<void> {
    const target = [
      ['combobox', name],
      ['option', option],
    ];
    await this.#with(target, (element) => element.click());
  }

  property(target: Target, name: string) {
    return expect.poll(async () => (await this.find(target))?.getProperty(name), { message: String(target) });
  }

  /** What it reads, with each run of spaces as one. */
  text(target: Target) {
    const read = async () => (await (await this.find(target))?.getProperty('textContent'))?.replace(/\s+/g, ' ');
    return expect.poll(read, { message: String(target) });
  }
}
