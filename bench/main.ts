import { readdirSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { giveEachCommandItsOwnProcess } from '../tests/support/command';
import { type Figure, verdict } from './support/figure';

/** Every other file in this folder exports `measure`. `npm run bench -- pages cart` runs only those. */
const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.ts') && file !== 'main.ts')
  .map((file) => file.replace(/\.ts$/, ''));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". There are: ${all.join(', ')}.`);
  process.exit(1);
}

giveEachCommandItsOwnProcess();
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`);
for (const name of asked.length > 0 ? asked : all) {
  const { measure }: { measure: () => Promise<Figure[]> } = await import(`./${name}.ts`);
  console.log(`\n${name}`);
  for (const figure of await measure()) {
    const { label, value, unit } = figure;
    const rounded = value.toLocaleString('en', { maximumSignificantDigits: 3 });
    console.log(`  ${label.padEnd(64)}${rounded.padStart(9)} ${unit.padEnd(12)}${verdict(figure)}`.trimEnd());
  }
}
