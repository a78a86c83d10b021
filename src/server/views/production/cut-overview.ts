import { canBeCut, jobParts } from '~/core/production/garments';
import type { Context } from '../../platform/context';
import { planCuts, type Transfer } from './cut-plan';
import type { Job } from './job';

export interface CutOverview {
  revision: number;
  /** Those with print areas, for cutting one again. */
  garments: [key: string, name: string][];
  sheets: { fileName: string; color: string; length: number; pieces: number }[];
  transfers: Transfer[];
  leftOut: string[];
}

export async function cutOverview(ctx: Context, job: Job, input: Parameters<typeof planCuts>[2]): Promise<CutOverview> {
  const { sheets, transfers, leftOut } = await planCuts(ctx, job, input);
  const lettered = jobParts(job.work.groups, canBeCut).filter(({ group }) => group.lettering);
  return {
    revision: job.progress.revision,
    garments: lettered.flatMap(({ group, garments }) =>
      garments.map(({ key, unit, answers, state }): [string, string] => [
        key,
        [
          lettered.length > 1 ? `${group.name}, item ${unit}` : `Item ${unit}`,
          ...answers.map(({ text }) => text),
          ...(state === 'shipped' ? ['shipped'] : []),
        ].join(' · '),
      ]),
    ),
    sheets: sheets.map(({ placed, ...sheet }) => ({
      ...sheet,
      length: Math.ceil(sheet.length),
      pieces: placed.length,
    })),
    transfers,
    leftOut,
  };
}
