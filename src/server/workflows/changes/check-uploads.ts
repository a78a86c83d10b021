import type { Draft } from '~/core/changes/draft';
import { unitsOf } from '~/core/changes/draft';
import type { Answers, Upload } from '~/core/fields/answers';
import type { ItemEdit } from '~/core/orders/change';
import { uploadText } from '~/core/text/uploads';
import { translator } from '~/core/text/wording';
import { uploadsById, uploadsOf } from '../../areas/uploads';
import type { Context } from '../../platform/context';
import type { Editor } from './editor';

const filesIn = (answers: Answers = {}): Upload[] => Object.values(answers).flatMap(({ files = [] }) => files);

/** Takes each file's name and sizes from the shop's own records. One that is neither the order's nor the editor's is a problem. */
export async function withOwnUploads(ctx: Context, draft: Draft, editor: Editor, edit: ItemEdit): Promise<ItemEdit> {
  const { position, answers, rows = [] } = edit;
  const ids = [answers, ...rows.map((row) => row.answers)].flatMap(filesIn).map(({ id }) => id);
  if (ids.length === 0) return edit;
  const vouched = editor.kind === 'coach' ? ids.filter((id) => editor.uploadIds?.includes(id)) : [];
  const records = [
    ...(await (editor.kind === 'staff' ? uploadsOf(ctx, editor.visitorId, ids) : uploadsById(ctx, vouched))),
    ...[...draft.groups.map(({ group }) => group), ...unitsOf(draft)].flatMap(({ entered }) => filesIn(entered)),
  ];
  const known = new Map(
    records.map(({ id, name, size, pixels }) => [id, { id, name, size, ...(pixels && { pixels }) }]),
  );

  const checked = (sheet: Answers | undefined, row: number | null): Answers =>
    Object.fromEntries(
      Object.entries(sheet ?? {}).map(([input, answer]) => {
        const lost = answer.files?.find(({ id }) => !known.has(id));
        const message = lost && translator(uploadText, ctx.settings)('gone', { name: lost.name });
        if (message) draft.problems.push({ position, row, input, message });
        return [
          input,
          answer.files?.length ? { files: answer.files.flatMap(({ id }) => known.get(id) ?? []) } : answer,
        ];
      }),
    );
  return {
    ...{ position, answers: checked(answers, null) },
    rows: rows.map((row, index) => ({ ...row, answers: checked(row.answers, index) })),
  };
}
