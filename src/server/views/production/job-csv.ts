import type { WorkAnswer } from '~/core/orders/work';
import { jobParts } from '~/core/production/garments';
import { csvOf } from '../../platform/csv';
import type { Job } from './job';

const LEAD = ['Order', 'Item', 'Product', 'SKU'];
const TRAIL = ['Quantity', 'Made', 'Remake'];

/** A row for each garment that may be made, and a column for each choice and question, as a printer's software merges them. */
export function jobCsv(jobs: readonly Job[]): AsyncGenerator<string> {
  const parts = jobs.flatMap((job) => jobParts(job.work.groups).map((part) => ({ ...job, ...part })));
  const answered = (answers: WorkAnswer[]) => answers.map(({ label, text }): Entry => [label, text]);
  const rows = parts
    .flatMap(({ work, progress, group, questions, garments }) =>
      garments
        .filter(({ lacksApproval }) => !lacksApproval)
        .map(({ key, unit, count, line, answers, isRemake }) => ({
          lead: [work.id, unit, group.name, line.sku],
          chosen: line.choices.map((value, at): Entry => [line.choiceNames[at] ?? '', value]),
          given: [
            ...answered(group.answers),
            ...questions.map(
              ({ fieldId, label }): Entry => [label, answers.find((answer) => answer.fieldId === fieldId)?.text ?? ''],
            ),
          ],
          trail: [count, progress.ticks[key]?.outdated === false ? 'yes' : 'no', isRemake ? 'yes' : 'no'],
        })),
    )
    .map(({ lead, chosen, given, trail }) => ({ lead, trail, cells: underOwnHeadings([...chosen, ...given]) }));

  const headings = [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))];
  return csvOf(
    [...LEAD, ...headings, ...TRAIL],
    [rows.map(({ lead, cells, trail }) => [...lead, ...headings.map((heading) => cells.get(heading) ?? ''), ...trail])],
  );
}

type Entry = [heading: string, text: string];

/** Two questions may have the same label, and neither answer may hide the other. */
function underOwnHeadings(entries: Entry[]): Map<string, string> {
  const cells = new Map<string, string>();
  const taken = (heading: string) => cells.has(heading) || LEAD.includes(heading) || TRAIL.includes(heading);
  for (const [label, text] of entries) {
    let heading = label;
    for (let copy = 2; taken(heading); copy += 1) heading = `${label} (${copy})`;
    cells.set(heading, text);
  }
  return cells;
}
