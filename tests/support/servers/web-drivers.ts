import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { vi } from 'vitest';
import { freePorts } from './tools';

export const BROWSERS = {
  Firefox: {
    programs: ['firefox-esr', 'geckodriver'],
    command: ['geckodriver'],
    capabilities: {
      'moz:firefoxOptions': {
        args: ['-headless'],
        // The shop is reached by its address, and Firefox has no business with any other.
        prefs: { 'network.dns.disabled': true },
      },
    },
  },
  WebKit: {
    programs: ['xvfb-run', 'WebKitWebDriver'],
    command: ['xvfb-run', '--auto-servernum', 'WebKitWebDriver'],
    capabilities: {
      'webkitgtk:browserOptions': { args: ['--automation'] },
    },
  },
};

export async function openBrowser(name: keyof typeof BROWSERS) {
  const { command, capabilities } = BROWSERS[name];
  const [port] = await freePorts(1);
  const home = await mkdtemp(join(tmpdir(), 'kitroom-browser-'));
  // With no graphics card, WebKit's compositor would imitate one on the processor.
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    LANGUAGE: 'en_US',
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const server = spawn(command[0], [...command.slice(1), `--port=${port}`], { env, detached: true, stdio: 'ignore' });
  const closed = once(server, 'close');

  const url = `http://127.0.0.1:${port}`;
  await vi.waitFor(() => fetch(`${url}/status`), { timeout: 30_000 });
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities(capabilities));
  return {
    driver,
    async close() {
      await driver.quit().finally(() => process.kill(-server.pid, 'SIGTERM'));
      await closed;
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
